import { element } from '../../../shared/page/element.js';
import { typedAmount } from '../../typed-text.js';
import { type Choices, filterFor } from './filters.js';
import { drawPlot } from './plot.js';
import { listingRow } from './rows.js';
import { newsOf, type ShownListing } from './shown-listing.js';

const ROWS_AT_A_TIME = 200;
const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const form = find('form') as HTMLFormElement;
const fields = Array.from(form.querySelectorAll<HTMLInputElement>('input, select'));
const all = JSON.parse(find('#listings').textContent) as ShownListing[];
const alphabet = new Intl.Collator('en', { sensitivity: 'base', numeric: true });
let order = { key: 'rank', ascends: true };
let matching = all;
let shown = 0;

function showUpTo(count: number): void {
  find('tbody').append(...matching.slice(shown, count).map(listingRow));
  shown = Math.max(shown, count);
  find('#more').hidden = shown >= matching.length;
}

function reveal(listing: ShownListing): void {
  showUpTo(matching.indexOf(listing) + 1);
  const score = find(`#rank-${listing.rank} .score`);
  if (score.getAttribute('aria-expanded') === 'false') score.click();
  score.scrollIntoView({ block: 'center' });
  score.focus();
}

/** What is not disclosed comes last in either direction. */
function compare(first: ShownListing, second: ShownListing): number {
  const [a, b] = [first[order.key as 'title' | 'revenue'], second[order.key as 'title' | 'revenue']];
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const difference = typeof a === 'number' ? a - Number(b) : alphabet.compare(a, String(b));
  return order.ascends ? difference : -difference;
}

function choices(): Record<string, string> {
  const filled = fields.filter((field) => (field.type === 'checkbox' ? field.checked : field.value.trim()));
  return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
}

function markMistyped(chosen: Choices): void {
  for (const field of fields.filter(({ dataset }) => 'amount' in dataset))
    field.setAttribute('aria-invalid', String(Number.isNaN(typedAmount(chosen[field.name] ?? '0'))));
  find('#mistyped').hidden = !form.querySelector('[aria-invalid=true]');
}

const plot = (): void => drawPlot(find('svg'), matching, reveal);

function refresh(): void {
  markMistyped(choices());
  matching = all.filter(filterFor(choices())).sort(compare);
  const count = (news: string): number => matching.filter((listing) => newsOf(listing) === news).length;
  find('#summary').textContent =
    `${matching.length} of ${all.length} listings: ${count('new')} new, ${count('cut')} cut in price, ${count('gone')} gone`;
  document.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  find(`th.${order.key}`).setAttribute('aria-sort', order.ascends ? 'ascending' : 'descending');
  plot();
  find('tbody').replaceChildren();
  shown = 0;
  showUpTo(ROWS_AT_A_TIME);
}

/** The choices are kept in the address, so that Back, a reload and a bookmark all bring them back. */
function remember(): void {
  refresh();
  const kept = new URLSearchParams({ ...choices(), [order.ascends ? 'up' : 'down']: order.key });
  history.replaceState(null, '', `#${kept}`);
}

function recall(): void {
  const kept = new URLSearchParams(location.hash.slice(1));
  for (const field of fields) {
    if (field.type === 'checkbox') field.checked = kept.has(field.name);
    else field.value = kept.get(field.name) ?? '';
  }
  const key = kept.get('up') ?? kept.get('down') ?? '';
  if (document.querySelector(`[data-key="${CSS.escape(key)}"]`)) order = { key, ascends: kept.has('up') };
  const more = find('form details') as HTMLDetailsElement;
  more.open ||= fields.some((field) => more.contains(field) && field.value);
  refresh();
}

for (const name of ['industry', 'state'] as const) {
  const values = [...new Set(all.flatMap((listing) => listing[name] ?? []))].sort(alphabet.compare);
  find(`[name=${name}]`).append(...values.map((value) => element('option', { value }, value)));
}
// On a phone the listings come first.
document
  .querySelectorAll('details')
  .forEach((part) => (part.open = matchMedia('(min-width: 821px)').matches));
document.querySelectorAll<HTMLElement>('th button').forEach((button) =>
  button.addEventListener('click', () => {
    const key = button.dataset.key ?? 'rank';
    order = { key, ascends: key === order.key ? !order.ascends : /rank|title|price/.test(key) };
    remember();
  }),
);
form.addEventListener('input', remember);
form.addEventListener('submit', (event) => event.preventDefault());
find('#more').addEventListener('click', () => showUpTo(shown + ROWS_AT_A_TIME));
find('#plot').addEventListener('toggle', plot);
addEventListener('resize', plot);
addEventListener('hashchange', recall);
recall();
