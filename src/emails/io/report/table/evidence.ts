import { type Child, element, outsideLink } from '../../../../shared/page/element.js';
import type { Person } from '../../../read/fields/people/person.js';
import { countText, labelOf, timeText, reasonText } from './labels.js';
import type { FoundAddress, TableRow } from './table-row.js';

/** Gives the buttons that stand beside an address, where the reader may change the row. */
export type AddressActions = (row: TableRow, email: string) => Child[];

export const gradeBadge = (grade: string): HTMLElement =>
  element('span', { class: `badge ${grade}`, title: 'How sure the rules are' }, labelOf(grade));

function finding(heading: Child[], actions: Child[], ...proof: Child[]): HTMLElement {
  return element(
    'li',
    'finding',
    element('div', '', element('div', 'finding-name', ...heading), ...proof),
    actions.length > 0 && element('div', 'finding-actions', ...actions),
  );
}

function foundAddress(address: FoundAddress, actions: Child[]): HTMLElement {
  const { email, confidence, snippet, source, method, url, type, reasons, mx } = address;
  const rules = [`read from ${method}`, `${type} address`, ...reasons, ...(mx ? [`mail server ${mx}`] : [])];
  return finding(
    [element('b', '', email), gradeBadge(confidence)],
    actions,
    snippet !== email && snippet && element('q', '', snippet),
    element('div', 'quiet', `${labelOf(source)}: `, outsideLink(url)),
    element('div', 'quiet', labelOf(rules.join(', '))),
  );
}

function namedPerson({ name, role, email, phone, snippet, url }: Person): HTMLElement {
  return finding(
    [element('b', '', name), role && element('span', 'quiet', role)],
    [],
    element('div', '', [email, phone].filter(Boolean).join(' · ')),
    snippet && element('q', '', snippet),
    element('div', 'quiet', 'Named on ', outsideLink(url)),
  );
}

function facts(row: TableRow): HTMLElement {
  const entries: [string, Child[] | undefined][] = [
    ['Phone', row.phones],
    ['Postal address', [row.place]],
    ['Contact form', [row.form && outsideLink(row.form)]],
    ['Profiles', row.socials?.map((url) => outsideLink(url))],
    ["Someone else's", row.others],
    ['Warnings', row.warnings?.map(labelOf)],
    ['Read', [row.pages ? countText(row.pages, 'page') : 'No page']],
    ['Checked', [row.checkedAt && element('time', { datetime: row.checkedAt }, timeText(row.checkedAt))]],
  ];
  const lines = entries.flatMap(([name, values]) =>
    values?.[0] ? [element('dt', '', name), ...values.map((value) => element('dd', '', value))] : [],
  );
  return element('dl', '', ...lines);
}

/** All that is known of one row, and where each part was read. */
export function evidenceOf(row: TableRow, actions: AddressActions = () => []): HTMLElement {
  const { found = [], own = [], rejected = [], people = [], reason } = row;
  const list = (title: string, items: HTMLElement[]): Child[] =>
    items.length > 0 ? [element('p', 'caption', title), element('ul', '', ...items)] : [];
  const addresses = [
    ...found.map((address) => foundAddress(address, actions(row, address.email))),
    ...own.map((email) =>
      finding([element('b', '', email)], actions(row, email), element('div', 'quiet', 'Kept from your list')),
    ),
    ...rejected.map((email) =>
      finding([element('s', '', email), element('span', 'badge', 'Rejected')], actions(row, email)),
    ),
  ];
  return element(
    'div',
    'evidence',
    element(
      'div',
      '',
      reason && element('p', 'finding', `${reasonText(reason)}.`),
      ...list('Addresses', addresses),
      ...list('People', people.map(namedPerson)),
    ),
    facts(row),
  );
}
