import { type Child, element, outsideLink } from '../../../../shared/page/element.js';
import { gradeBadge } from './evidence.js';
import { labelOf, numberText, reasonText } from './labels.js';
import type { TableRow } from './table-row.js';

export const COLUMN_HEADINGS = ['Row', 'Business', 'Email', 'Contact', 'Status'];

const siteLink = (cell: string): Child =>
  /^[\w.-]+\.[a-z]{2,}(?:\/\S*)?$/i.test(cell) ? outsideLink(`https://${cell}`) : outsideLink(cell);

export function statusMark({ status, reason }: TableRow): HTMLElement {
  return element('span', `status ${status}`, reason === 'pending' ? 'Waiting' : labelOf(status));
}

function addressCell({ found = [], own = [], reason = '' }: TableRow): Child[] {
  const [best] = found;
  const email = best?.email ?? own[0];
  if (!email) return [element('span', 'quiet', reasonText(reason))];
  const more = found.length + own.length - 1;
  const origin = best ? labelOf(best.source) : 'From your list';
  return [
    element('div', 'finding-name', element('span', 'email', email), best && gradeBadge(best.confidence)),
    element('div', 'quiet', more > 0 ? `${origin} · ${more} more` : origin),
  ];
}

function contactCell({ people, phones, form }: TableRow): Child[] {
  const [person] = people ?? [];
  const way = phones?.[0] ?? (form && 'Contact form');
  return [
    person && element('div', '', person.name, person.role && element('span', 'quiet', `, ${person.role}`)),
    way && element('div', 'quiet', way),
  ];
}

/** A cell for each of `COLUMN_HEADINGS`. */
export function rowCells(row: TableRow): HTMLElement[] {
  const { index, name, website, warnings = [] } = row;
  return [
    element('td', 'quiet', numberText(index + 1)),
    element(
      'td',
      '',
      element('div', 'name', name || siteLink(website)),
      name && element('div', 'quiet', siteLink(website)),
    ),
    element('td', '', ...addressCell(row)),
    element('td', '', ...contactCell(row)),
    element(
      'td',
      '',
      statusMark(row),
      ...warnings.map((warning) => element('div', 'warning', labelOf(warning))),
    ),
  ];
}
