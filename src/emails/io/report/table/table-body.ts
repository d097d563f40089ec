import { element } from '../../../../shared/page/element.js';
import { type AddressActions, evidenceOf } from './evidence.js';
import { COLUMN_HEADINGS, rowCells } from './row-cells.js';
import type { TableRow } from './table-row.js';

/** The rows of one page. Only a row that has changed is drawn again, so a running job takes nobody's place or focus. */
export class TableBody {
  readonly element = element('tbody', { id: 'rows' });
  private drawn = new Map<number, { json: string; lines: HTMLElement[] }>();
  private readonly opened = new Set<number>();

  constructor(private readonly actions?: AddressActions) {}

  show(rows: TableRow[]): void {
    const before = this.drawn;
    const focused = [...before].find(([, { lines }]) => lines.some((line) => line.matches(':focus-within')));
    this.drawn = new Map(
      rows.map((row) => {
        const [json, old] = [JSON.stringify(row), before.get(row.index)];
        return [row.index, old?.json === json ? old : { json, lines: this.linesOf(row) }];
      }),
    );
    const lines = [...this.drawn.values()].flatMap((row) => row.lines);
    for (const line of Array.from(this.element.rows)) if (!lines.includes(line)) line.remove();
    lines.forEach((line, at) => {
      if (this.element.rows[at] !== line) this.element.insertBefore(line, this.element.rows[at] ?? null);
    });
    if (focused && !this.element.matches(':focus-within')) {
      const heir = this.drawn.get(focused[0])?.lines[0]?.querySelector('button');
      (heir ?? this.element.closest<HTMLElement>('[tabindex]'))?.focus({ preventScroll: true });
    }
  }

  /** The row, and under it the place for its evidence. */
  private linesOf(row: TableRow): HTMLElement[] {
    const evidence = element('td', { colspan: COLUMN_HEADINGS.length + 1 });
    const details = element('tr', 'details', evidence);
    const toggle = element('button', { class: 'toggle', 'aria-label': `Evidence for row ${row.index + 1}` });
    const line = element('tr', 'summary', ...rowCells(row), element('td', '', toggle));
    const setOpen = (isOpen: boolean): void => {
      this.opened[isOpen ? 'add' : 'delete'](row.index);
      toggle.ariaExpanded = String(isOpen);
      details.hidden = !isOpen;
      evidence.replaceChildren(isOpen ? evidenceOf(row, this.actions) : '');
    };
    line.addEventListener('click', ({ target }) => {
      const isSelecting = target !== toggle && getSelection()?.isCollapsed === false;
      if (!(target instanceof HTMLAnchorElement) && !isSelecting) setOpen(!this.opened.has(row.index));
    });
    setOpen(this.opened.has(row.index));
    return [line, details];
  }
}
