import { createHash } from 'node:crypto';
import { cellTarget, cellText, isLinkCell, type Row } from '../../shared/table/cell.js';
import { quoted } from '../../shared/table/names.js';
import { openTableFile } from '../../shared/table/open-table-file.js';
import { NoList, type Subject, type TableFileOptions } from '../../shared/table/table-file.js';
import { listingFromFacts } from '../fields/facts.js';
import { yearIn } from '../fields/labels.js';
import { isUndisclosed } from '../fields/money.js';
import type { ExtractedListing, IdentifiedListing, ListingKey } from '../listing.js';
import { tidy } from '../page/outline.js';
import { webUrl } from '../sources/addresses.js';
import { keyText } from '../sources/marketplaces.js';
import { asOnPages } from './cell-numbers.js';
import { type Column, columnNamed, FIGURES } from './columns.js';

const LISTINGS: Subject = {
  name: 'title',
  isHeader: (text) => columnNamed(text) !== undefined,
  isValue: (cell) => /^(?:https?:\/\/|[$£€] ?\d|\d{5})/.test(cellTarget(cell)),
  keyColumn(columns, _, source) {
    const roles = columns.map((name) => columnNamed(name)?.role);
    const key = roles.findIndex((role) => role === 'title' || role === 'url');
    if (key >= 0 && roles.some((role) => role && (role in FIGURES || role === 'description'))) return key;
    throw new NoList(
      `${source} needs a column named Title or URL, and one such as Asking Price or Description. It has ${quoted(columns)}.`,
    );
  },
};

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

/** A spreadsheet shows a formula-like text behind an apostrophe, as leadsieve's own CSV does. */
const textOf = (row: Row, index: number): string =>
  cellText(row[index])
    .replace(/^'(?=[=+@-])/, '')
    .trim();

function readRow(row: Row, columns: readonly (Column | undefined)[]): ExtractedListing {
  const at = (role: Column['role']): number =>
    columns.findIndex((column, index) => column?.role === role && textOf(row, index) !== '');
  const linked = row[at('title')];
  const address = cellTarget(row[at('url')]).trim() || (isLinkCell(linked) ? linked.$link : '');
  const pairs = columns.flatMap((column, index) => {
    const text = textOf(row, index);
    if (!column?.label || !text) return [];
    const { label, name } = column;
    return [{ label, name, year: yearIn(name), value: asOnPages(text, column) }];
  });
  const url = webUrl(address.replace(/^(?=www\.)/, 'https://'))?.href;
  const listing = listingFromFacts(
    { url, title: textOf(row, at('title')), description: textOf(row, at('description')), pairs },
    'table',
  );
  return { ...listing, source: listing.source ?? (tidy(textOf(row, at('source'))).toLowerCase() || null) };
}

/** A row with no address is known by its title and place. A number alone may be only the row's own. */
function keyOf({ source, source_listing_id, title, city, state }: ExtractedListing): ListingKey {
  if (source && source_listing_id) return { source, source_listing_id };
  return {
    source: source ?? 'imported',
    source_listing_id: digest([title, city, state, source_listing_id].join('\n').toLowerCase()),
  };
}

/** The listings in a CSV, XLSX or JSON file, a batch at a time. `warn` hears of all that could not be read. */
export async function* tableListings(
  path: string,
  options: TableFileOptions,
  warn: (message: string) => void,
): AsyncGenerator<IdentifiedListing[]> {
  const file = await openTableFile({ path }, LISTINGS, options);
  const taken = new Map<string, string>();
  const unread = new Map<string, string[]>();
  let passedOver = 0;
  for await (const rows of file.batches) {
    const columns = file.columns.map(columnNamed);
    yield rows.flatMap((row) => {
      const listing = readRow(row, columns);
      if (!listing.url && /^(?:(?:grand |sub)?totals?:?)?$/i.test(listing.title ?? '')) {
        passedOver++;
        return [];
      }
      for (const [index, column] of columns.entries()) {
        const [field, text] = [column?.field, textOf(row, index)];
        if (column && field && /[1-9]/.test(text) && listing[field] === null && !isUndisclosed(text))
          unread.set(column.name, [...(unread.get(column.name) ?? []).slice(0, 2), text]);
      }
      // Two businesses can share a title and a place, or the address of a broker's page.
      const key = keyOf(listing);
      const identity = digest(`${listing.title}\n${listing.url ? '' : listing.asking_price}`);
      if ((taken.get(keyText(key)) ?? identity) === identity) taken.set(keyText(key), identity);
      else key.source_listing_id += `-${identity}`;
      return [{ ...listing, ...key }];
    });
  }
  for (const note of file.notes) warn(note);
  if (passedOver > 0)
    warn(
      `${path}: passed over ${passedOver} of its rows, which are totals or have neither a title nor a URL.`,
    );
  for (const [name, texts] of unread)
    warn(`${path}: left empty what has no one clear meaning under "${name}", such as ${quoted(texts)}.`);
}
