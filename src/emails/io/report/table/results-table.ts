import { element } from '../../../../shared/page/element.js';
import type { AddressActions } from './evidence.js';
import { numberText } from './labels.js';
import { COLUMN_HEADINGS } from './row-cells.js';
import { PAGE_ROWS, type TablePage, type TableQuery } from './row-index.js';
import { TableBody } from './table-body.js';
import { queryOfAddress, queryText, TableFilters } from './table-filters.js';

export interface TableSetup {
  /** Gives nothing where it has failed, and has said so itself. */
  load: (query: TableQuery) => Promise<TablePage | undefined>;
  actions?: AddressActions;
}

/** A list's rows, a page at a time. A click on anything with `data-filter` shows the rows that have that tag. */
export class ResultsTable {
  readonly element: HTMLElement;
  private query = queryOfAddress();
  private loads = 0;
  private readonly body: TableBody;
  private readonly filters = new TableFilters((change) => this.ask({ ...change, page: 1 }));
  private readonly range = element(
    'span',
    { id: 'range', class: 'quiet', role: 'status' },
    'Reading the rows…',
  );
  private readonly previous = this.pageButton('previous', 'Previous', -1);
  private readonly next = this.pageButton('next', 'Next', 1);
  private readonly nothing = element(
    'p',
    { class: 'nothing', hidden: true },
    'No row fits the search and the filters.',
    element('button', { 'data-filter': '' }, 'Show all rows'),
  );

  constructor(private readonly setup: TableSetup) {
    this.body = new TableBody(setup.actions);
    const headings = [...COLUMN_HEADINGS, element('span', 'unseen', 'Evidence')];
    const head = element('tr', '', ...headings.map((heading) => element('th', { scope: 'col' }, heading)));
    this.element = element(
      'section',
      { id: 'table', class: 'card results', 'aria-label': 'Rows', tabindex: -1 },
      this.filters.element,
      element('table', '', element('thead', '', head), this.body.element),
      this.nothing,
      element('div', 'pager', this.range, this.previous, this.next),
    );
    addEventListener('hashchange', () => this.ask(queryOfAddress()));
    addEventListener('click', ({ target }) => this.followShortcut(target));
  }

  async refresh(): Promise<void> {
    const load = ++this.loads;
    const loaded = await this.setup.load(this.query);
    if (!loaded || load !== this.loads) return;
    const { rows, page, matches, counts, unread = 0 } = loaded;
    const before = (page - 1) * PAGE_ROWS;
    const range = `${numberText(before + 1)}–${numberText(before + rows.length)} of ${numberText(matches)}`;
    const rangeText =
      unread > 0 ? `Reading ${numberText(unread)} more rows…` : matches > 0 ? range : 'No row matches';
    if (unread === 0) this.query.page = page;
    this.filters.show(this.query, counts);
    this.body.show(rows);
    // A screen reader says the text again whenever it is set.
    if (this.range.textContent !== rangeText) this.range.textContent = rangeText;
    this.nothing.hidden = matches + unread > 0;
    this.previous.hidden = this.next.hidden = matches + unread <= PAGE_ROWS;
    // A button that is `disabled` would lose the focus.
    this.previous.ariaDisabled = String(page === 1);
    this.next.ariaDisabled = String(before + rows.length >= matches);
    if (unread > 0) await this.refresh();
  }

  private ask(change: Partial<TableQuery>): void {
    this.query = { ...this.query, ...change };
    history.replaceState(history.state, '', `#${queryText(this.query)}`);
    void this.refresh();
  }

  private followShortcut(target: EventTarget | null): void {
    const show =
      target instanceof Element ? target.closest('[data-filter]')?.getAttribute('data-filter') : null;
    if (typeof show !== 'string') return;
    this.ask({ q: '', show, grade: '', warning: '', page: 1 });
    this.element.focus({ preventScroll: true });
    this.filters.element.scrollIntoView({ block: 'center' });
  }

  private pageButton(id: string, label: string, step: number): HTMLElement {
    const button = element('button', { id, 'aria-disabled': 'true' }, label);
    button.addEventListener('click', () => {
      if (button.ariaDisabled === 'true') return;
      this.ask({ page: this.query.page + step });
      this.element.scrollIntoView();
    });
    return button;
  }
}
