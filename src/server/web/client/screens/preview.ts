import { type Child, element } from '../../../../shared/page/element.js';
import type { JobStatus } from '../../../api/schemas.js';
import type { Preview } from '../../preview.js';
import { choice, field, fill, heading, menu, Problem, valuesOf } from '../parts.js';
import { call, withQuery } from '../server-calls.js';

type Values = ReturnType<typeof valuesOf>;

function firstRows({ columns, rows, websiteColumn }: Preview): HTMLElement {
  const line = (tag: 'th' | 'td', cells: string[]): HTMLElement =>
    element(
      'tr',
      '',
      ...columns.map((_, at) => element(tag, at === websiteColumn ? 'chosen' : '', cells[at])),
    );
  const table = element(
    'table',
    '',
    element('thead', '', line('th', columns)),
    element('tbody', '', ...rows.map((row) => line('td', row))),
  );
  return element(
    'div',
    { class: 'sheet', role: 'group', 'aria-label': 'The first rows', tabindex: 0 },
    table,
  );
}

function sourceFields(preview: Preview): Child[] {
  const { columns, websiteColumn, sheets, notes } = preview;
  const options = columns.map((name, at): [string, string] => [String(at + 1), name]);
  const isOpen = websiteColumn === null;
  const column = isOpen
    ? menu('column', [['', 'Choose a column'], ...options])
    : menu('column', options, String(websiteColumn + 1));
  column.required = true;
  const sheetMenu =
    sheets &&
    menu(
      'sheet',
      sheets.names.map((name) => [name, name]),
      sheets.chosen,
    );
  return [
    element('h2', '', '1. Check the websites'),
    isOpen && element('p', 'notice', 'It is not clear which column holds the websites. Choose it below.'),
    element(
      'div',
      'fields',
      sheetMenu && field('Sheet', sheetMenu),
      field('The websites are in the column', column),
    ),
    firstRows(preview),
    ...notes.map((note) => element('p', 'quiet', note)),
  ];
}

function searchFields({ depth = 'standard', profile, skip_existing, fresh }: Values): HTMLElement {
  const level = (value: string, label: string, hint: string): HTMLElement =>
    choice({ name: 'depth', value, checked: value === depth }, label, hint);
  const depths = element(
    'fieldset',
    'boxed',
    element('legend', '', 'How deep'),
    level('quick', 'Quick', 'The homepage and the contact pages.'),
    level(
      'standard',
      'Standard',
      'Also opens a site in a browser, where it needs one. Right for most lists.',
    ),
    level('thorough', 'Thorough', 'Up to 25 pages of each site that shows no address. Slower.'),
  );
  const extras = element(
    'fieldset',
    'boxed',
    element('legend', '', 'What else'),
    choice(
      { name: 'profile', checked: !!profile },
      'Find people too',
      "The owner's name and role and the postal address, where the site gives them.",
    ),
    choice(
      { name: 'skip_existing', checked: !!skip_existing },
      'Skip rows that have an email',
      'They keep the address that they came with.',
    ),
    choice(
      { name: 'fresh', checked: !!fresh },
      'Read every site again',
      'Otherwise a site that was read lately is answered from memory.',
    ),
  );
  return element(
    'section',
    'card panel',
    element('h2', '', '2. Choose how to search'),
    element('div', 'pair', depths, extras),
  );
}

/** The choices are kept in the address, where Back and a reload find them. */
export async function previewScreen(upload: string): Promise<Child[]> {
  const saved: Values = {};
  new URLSearchParams(location.search).forEach((value, name) => (saved[name] = value));
  const load = ({ column, sheet }: Values): Promise<Preview> =>
    call('GET', withQuery(`/app/uploads/${upload}`, { column, sheet }));
  const [problem, first] = [new Problem(), await load(saved)];
  const source = element('section', 'card panel');
  function show(preview: Preview): void {
    fill(source, ...sourceFields(preview));
    requestAnimationFrame(() => {
      const cell = source.querySelector<HTMLElement>('.chosen');
      cell?.closest('.sheet')?.scrollTo(cell.offsetLeft - source.offsetLeft - source.clientWidth / 3, 0);
    });
  }

  async function onchange({ target }: Event): Promise<void> {
    const name = target instanceof HTMLSelectElement ? target.name : '';
    const values = { ...valuesOf(form), ...(name === 'sheet' && { column: undefined }) };
    history.replaceState(null, '', withQuery(location.pathname, values));
    if (!name) return;
    await problem.attempt(async () => show(await load(values)));
    source.querySelector<HTMLElement>(`[name=${name}]`)?.focus();
  }

  async function start(): Promise<void> {
    const { depth, profile = false, ...rest } = valuesOf(form);
    const options = { ...rest, profile, browser: depth !== 'quick', thorough: depth === 'thorough' };
    const { id } = await call<JobStatus>('POST', `/app/uploads/${upload}/job`, options);
    location.assign(`/lists/${id}`);
  }

  const form = element(
    'form',
    { class: 'stack', autocomplete: 'off', onchange, onsubmit: problem.handler(start) },
    source,
    searchFields(location.search ? saved : first.defaults),
    problem.element,
    element(
      'div',
      'row buttons',
      element('a', { class: 'button', href: '/' }, 'Choose another file'),
      element('button', 'primary', 'Find emails'),
    ),
  );
  show(first);
  return [heading(first.name, 'Your own columns come back unchanged, with the results beside them.'), form];
}
