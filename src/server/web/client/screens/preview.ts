import { type Child, element } from '../../../../shared/page/element.js';
import type { JobStatus } from '../../../api/schemas.js';
import type { Preview } from '../../preview.js';
import { field, fill, heading, menu, Problem, type Values, valuesOf } from '../parts.js';
import { call, withQuery } from '../server-calls.js';
import { searchChoices, searchOptions } from './search-choices.js';

const ENCODINGS: [string, string][] = [
  ['', 'The best guess'],
  ['windows-1252', 'Western European'],
  ['macintosh', 'Western European, from a Mac'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['windows-1253', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1257', 'Baltic'],
  ['shift_jis', 'Japanese'],
  ['gbk', 'Simplified Chinese'],
];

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

function sourceFields(preview: Preview, { encoding }: Values): Child[] {
  const { columns, websiteColumn, sheets, notes, isEncodingGuessed } = preview;
  const isOpen = websiteColumn === null;
  const options = columns.map((name, at): [string, string] => [String(at + 1), name]);
  const column = isOpen
    ? menu('column', [['', 'Choose a column'], ...options])
    : menu('column', options, String(websiteColumn + 1));
  column.required = true;
  const sheetOptions = (sheets?.names ?? []).map((name): [string, string] => [name, name]);
  return [
    element('h2', '', '1. Check the websites'),
    isOpen && element('p', 'notice', 'It is not clear which column holds the websites. Choose it below.'),
    element(
      'div',
      'fields',
      sheetOptions.length > 1 && field('Sheet', menu('sheet', sheetOptions, sheets?.chosen)),
      field('The websites are in the column', column),
      (isEncodingGuessed || encoding) &&
        field('If names look wrong, read it as', menu('encoding', ENCODINGS, encoding)),
    ),
    firstRows(preview),
    ...notes.map((note) => element('p', 'quiet', note)),
  ];
}

/** The user's choices are kept in the address, where Back and a reload find them. What was only found is not among them. */
export async function previewScreen(upload: string): Promise<Child[]> {
  const chosen: Values = {};
  new URLSearchParams(location.search).forEach((value, name) => (chosen[name] = value));
  const tableOptions = (): Values => ({
    column: chosen.column,
    sheet: chosen.sheet,
    encoding: chosen.encoding,
  });
  const load = (): Promise<Preview> => call('GET', withQuery(`/app/uploads/${upload}`, tableOptions()));
  const [problem, first, source] = [new Problem(), await load(), element('section', 'card panel')];

  function show(preview: Preview): void {
    fill(source, ...sourceFields(preview, chosen));
    requestAnimationFrame(() => {
      const cell = source.querySelector<HTMLElement>('.chosen');
      cell?.closest('.sheet')?.scrollTo(cell.offsetLeft - source.clientWidth / 3, 0);
    });
  }

  async function onchange({ target }: Event): Promise<void> {
    const changed = target instanceof HTMLSelectElement ? target : undefined;
    if (changed) chosen[changed.name] = changed.value || undefined;
    if (changed?.name === 'sheet') chosen.column = undefined;
    history.replaceState(null, '', withQuery(location.pathname, { ...valuesOf(form), ...tableOptions() }));
    if (!changed) return;
    await problem.attempt(async () => show(await load()));
    source.querySelector<HTMLElement>(`[name=${changed.name}]`)?.focus();
  }

  async function start(): Promise<void> {
    const options = { ...tableOptions(), ...searchOptions(valuesOf(form)) };
    location.assign(`/lists/${(await call<JobStatus>('POST', `/app/uploads/${upload}/job`, options)).id}`);
  }

  const back = element('a', { class: 'button', href: '/' }, 'Choose another file');
  const form = element(
    'form',
    { class: 'stack', autocomplete: 'off', onchange, onsubmit: problem.handler(start) },
    problem.element,
    source,
    searchChoices(chosen.depth ? chosen : first.defaults, first.hasBrowser),
    element('div', 'row buttons footer', back, element('button', 'primary', 'Find emails')),
  );
  show(first);
  return [heading(first.name, 'Your own columns come back unchanged, with the results beside them.'), form];
}
