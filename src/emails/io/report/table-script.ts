import type { Evidence, ReportRow } from './report-row.js';

/**
 * Runs in the reader's browser. The page holds this function's source, so it may use nothing from outside itself.
 * Text reaches the document only through `append`, never as markup.
 */
export function runTable(): void {
  const PAGE_ROWS = 50;
  const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
  const labels = new Map(JSON.parse(byId('labels').textContent) as [string, string][]);
  const rows = [...document.querySelectorAll('script.rows')].flatMap(
    (data) => JSON.parse(data.textContent) as ReportRow[],
  );
  const [search, filter] = [byId<HTMLInputElement>('search'), byId<HTMLSelectElement>('filter')];
  const [previous, next] = [byId<HTMLButtonElement>('previous'), byId<HTMLButtonElement>('next')];
  const searchTexts: string[] = [];
  let matches: number[] = [];
  let first = 0;

  const label = (code: string): string => labels.get(code) ?? code;
  const count = (value: number): string => value.toLocaleString('en-US');
  const fold = (text: string): string =>
    (/[^ -~]/.test(text) ? text.normalize('NFD').replace(/\p{M}/gu, '') : text).toLowerCase();

  function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
  }

  function link(url: string): Node | string {
    if (!/^https?:\/\//i.test(url)) return url;
    return Object.assign(element('a', '', url), { href: url, target: '_blank', rel: 'noopener noreferrer' });
  }

  function address([email, source, url, method, confidence, snippet, rules]: Evidence): HTMLElement {
    const head = element('div', '', element('b', '', email));
    if (!source) return element('div', 'address', head, element('div', 'quiet', 'Kept from the input'));
    head.append(' ', element('span', `grade ${confidence}`, confidence));
    const origin = element('div', 'quiet', `${label(source)}, ${method}: `, link(url));
    const quote = snippet && snippet !== email ? element('q', '', snippet) : '';
    return element(
      'div',
      'address',
      head,
      quote,
      origin,
      element('div', 'quiet', rules.replaceAll('_', ' ')),
    );
  }

  function tableRow(index: number): HTMLElement {
    const [name, website, status, reason, evidence, pages, phones, socials, form, others, warnings] = rows[
      index
    ] as ReportRow;
    const line = (className: string, ...parts: (Node | string)[]): HTMLElement =>
      element('div', className, ...parts);
    return element(
      'tr',
      '',
      element('td', 'quiet', count(index + 1)),
      element('td', '', line('name', name), line('', link(website))),
      element(
        'td',
        '',
        element('span', `status ${status}`, label(status)),
        line('quiet', pages > 0 ? `${pages} ${pages === 1 ? 'page' : 'pages'}` : ''),
        ...warnings.map((warning) => line('quiet', warning.replaceAll('_', ' '))),
      ),
      element(
        'td',
        '',
        ...evidence.map(address),
        line('', label(reason)),
        line('quiet', others.length > 0 ? `Someone else's: ${others.join(', ')}` : ''),
      ),
      element(
        'td',
        '',
        ...phones.map((phone) => line('', phone)),
        form && line('', 'Form: ', link(form)),
        ...socials.map((profile) => line('', link(profile))),
      ),
    );
  }

  function show(from: number): void {
    first = from;
    const shown = matches.slice(first, first + PAGE_ROWS);
    byId('rows').replaceChildren(...shown.map(tableRow));
    byId('range').textContent =
      shown.length > 0
        ? `${count(first + 1)}–${count(first + shown.length)} of ${count(matches.length)}`
        : 'No row matches';
    previous.disabled = first === 0;
    next.disabled = first + PAGE_ROWS >= matches.length;
  }

  function searchText([
    name,
    website,
    status,
    reason,
    evidence,
    ,
    phones,
    socials,
    ,
    others,
  ]: ReportRow): string {
    return fold(
      [
        name,
        website,
        status,
        reason,
        ...evidence.map(([email]) => email),
        ...phones,
        ...socials,
        ...others,
      ].join(' '),
    );
  }

  function refresh(): void {
    const words = fold(search.value).split(/\s+/).filter(Boolean);
    const code = filter.value;
    matches = [];
    rows.forEach((row, index) => {
      const [, , status, reason, evidence] = row;
      if (code && code !== status && code !== reason && code !== evidence[0]?.[1]) return;
      if (words.every((word) => (searchTexts[index] ??= searchText(row)).includes(word))) matches.push(index);
    });
    show(0);
  }

  search.addEventListener('input', refresh);
  filter.addEventListener('change', refresh);
  for (const [button, step] of [
    [previous, -PAGE_ROWS],
    [next, PAGE_ROWS],
  ] as const) {
    button.addEventListener('click', () => {
      show(first + step);
      byId('table').scrollIntoView();
    });
  }
  for (const button of document.querySelectorAll<HTMLElement>('[data-filter]')) {
    button.addEventListener('click', () => {
      filter.value = button.dataset.filter ?? '';
      search.value = '';
      refresh();
      byId('table').scrollIntoView();
    });
  }
  refresh();
}
