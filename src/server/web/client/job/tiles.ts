import { labelOf, numberText } from '../../../../emails/io/report/table/labels.js';
import type { TablePage } from '../../../../emails/io/report/table/row-index.js';
import { element } from '../../../../shared/page/element.js';

const WAITING = 'reason:pending';
const TAGS = ['found', 'not_found', 'website_error', 'unsearched', WAITING];

/** The rows by outcome. A click on a tile filters the table. */
export class Tiles {
  private readonly tiles = TAGS.map((tag) => {
    const figure = element('b', '', '–');
    const label = element('span', `status ${tag}`, tag === WAITING ? 'Waiting' : labelOf(tag));
    const button = element(
      'button',
      { class: 'card tile', 'data-filter': tag, hidden: tag === WAITING },
      figure,
      label,
    );
    return { tag, figure, button };
  });
  readonly element = element('div', 'tiles', ...this.tiles.map(({ button }) => button));

  show(counts: TablePage['counts']): void {
    for (const { tag, figure, button } of this.tiles) {
      figure.textContent = numberText(counts[tag] ?? 0);
      button.hidden = tag === WAITING && !counts[tag];
    }
  }
}
