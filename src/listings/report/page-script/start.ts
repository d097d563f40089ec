import type { RankedListing } from '../../store/ranking.js';
import { create, statusOf } from './elements.js';
import { passes } from './filters.js';
import { drawPlot } from './plot.js';
import { listingRow } from './rows.js';

export function start(): void {
  const rowsAtATime = 200;
  const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
  const form = find('form') as HTMLFormElement;
  const all = JSON.parse(find('#listings').textContent) as RankedListing[];
  let matching = all;
  let shown = 0;

  function showUpTo(count: number): void {
    find('tbody').append(...matching.slice(shown, count).map(listingRow));
    shown = Math.max(shown, count);
    find('#more').hidden = shown >= matching.length;
  }

  function reveal(listing: RankedListing): void {
    showUpTo(matching.indexOf(listing) + 1);
    const score = find(`#rank-${listing.rank} .score`);
    if (score.getAttribute('aria-expanded') === 'false') score.click();
    score.scrollIntoView({ block: 'center' });
    score.focus();
  }

  function refresh(): void {
    const filled: Record<string, string> = {};
    new FormData(form).forEach((value, name) => (filled[name] = value as string));
    matching = all.filter((listing) => passes(listing, filled));
    const count = (status: string): number =>
      matching.filter((listing) => statusOf(listing) === status).length;
    find('#summary').textContent =
      `${matching.length} of ${all.length} listings: ${count('new')} new, ${count('cut')} cut in price, ${count('gone')} gone`;
    find('svg').replaceChildren(...drawPlot(matching, reveal));
    find('tbody').replaceChildren();
    shown = 0;
    showUpTo(rowsAtATime);
  }

  /** What is not disclosed comes last in either direction. */
  function sortBy(button: HTMLElement): void {
    const key = button.dataset.key as 'rank';
    const order = button.parentElement?.getAttribute('aria-sort');
    const ascends = order ? order === 'descending' : /rank|title|price/.test(key);
    document.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
    button.parentElement?.setAttribute('aria-sort', ascends ? 'ascending' : 'descending');
    all.sort(
      ({ [key]: a }, { [key]: b }) =>
        Number(a === null) - Number(b === null) || (Number(a > b) - Number(a < b)) * (ascends ? 1 : -1),
    );
    refresh();
  }

  const states = [...new Set(all.flatMap(({ state }) => state ?? []))].sort();
  find('select').append(...states.map((state) => create('option', {}, state)));
  form.addEventListener('input', refresh);
  form.addEventListener('submit', (event) => event.preventDefault());
  find('#more').addEventListener('click', () => showUpTo(shown + rowsAtATime));
  document
    .querySelectorAll<HTMLElement>('th button')
    .forEach((button) => button.addEventListener('click', () => sortBy(button)));
  refresh();
}
