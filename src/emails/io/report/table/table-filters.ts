import { element } from '../../../../shared/page/element.js';
import {
  GRADE_LABELS,
  GROUP_LABELS,
  labelOf,
  numberText,
  SOURCE_LABELS,
  STATUS_LABELS,
  reasonText,
} from './labels.js';
import type { TablePage, TableQuery } from './row-index.js';

type Choice = [tag: string, label: string];
type Counts = TablePage['counts'];

/** The query is kept in the address, where Back and a reload find it. */
export function queryOfAddress(): TableQuery {
  const given = new URLSearchParams(location.hash.slice(1));
  const text = (name: string): string => given.get(name) ?? '';
  const page = Math.max(1, parseInt(text('page'), 10) || 1);
  return { q: text('q'), show: text('show'), grade: text('grade'), warning: text('warning'), page };
}

export function queryText(query: TableQuery): string {
  const given = Object.entries(query).filter(([, value]) => value !== '' && value !== 1);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

function fillMenu(
  menu: HTMLSelectElement,
  chosen: string,
  counts: Counts,
  groups: Record<string, Choice[]>,
): void {
  // To change the options would close the menu under the reader's hand.
  if (menu.matches(':focus') && menu.value === chosen && menu.length > 1) return;
  const [any = ''] = Array.from(menu.options);
  const filled = Object.entries(groups).flatMap(([label, choices]) => {
    const options = choices
      .filter(([tag]) => counts[tag] || tag === chosen)
      .map(([value, text]) => element('option', { value }, `${text} (${numberText(counts[value] ?? 0)})`));
    return options.length > 0 ? element('optgroup', { label }, ...options) : [];
  });
  menu.replaceChildren(any, ...filled);
  menu.value = chosen;
}

/** The search box and the three menus. */
export class TableFilters {
  private readonly search = element('input', {
    id: 'search',
    type: 'search',
    autocomplete: 'off',
    maxlength: 200,
    'aria-label': 'Search',
    placeholder: 'Search names, sites, emails, phones',
  });
  private readonly menus = {
    show: this.menu('filter', 'Status', 'All rows'),
    grade: this.menu('grade', 'Grade', 'Any grade'),
    warning: this.menu('warning', 'Warning', 'Any warnings'),
  };
  readonly element = element('div', 'filters', this.search, ...Object.values(this.menus));

  constructor(change: (query: Partial<TableQuery>) => void) {
    this.search.addEventListener('input', () => change({ q: this.search.value }));
    for (const [name, menu] of Object.entries(this.menus))
      menu.addEventListener('change', () => change({ [name]: menu.value }));
  }

  show(query: TableQuery, counts: Counts): void {
    const coded = (kind: string, describe: (code: string) => string): Choice[] =>
      [...new Set([...Object.keys(counts), query.show, query.warning])]
        .filter((tag) => tag.startsWith(kind))
        .map((tag) => [tag, describe(tag.slice(kind.length))]);
    if (this.search.value !== query.q) this.search.value = query.q;
    fillMenu(this.menus.show, query.show, counts, {
      Rows: Object.entries(GROUP_LABELS),
      Status: Object.entries(STATUS_LABELS),
      'Found on': Object.entries(SOURCE_LABELS),
      Reason: coded('reason:', reasonText),
    });
    fillMenu(this.menus.grade, query.grade, counts, { Grade: Object.entries(GRADE_LABELS) });
    fillMenu(this.menus.warning, query.warning, counts, {
      Rows: [
        ['warned', 'With a warning'],
        ['unwarned', 'Without a warning'],
      ],
      Warning: coded('warning:', labelOf),
    });
  }

  private menu(id: string, name: string, any: string): HTMLSelectElement {
    return element(
      'select',
      { id, autocomplete: 'off', 'aria-label': name },
      element('option', { value: '' }, any),
    );
  }
}
