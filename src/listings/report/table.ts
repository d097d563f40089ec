import { printable } from '../../shared/log.js';
import type { RankedListing, Ranking } from '../store/ranking.js';

const DEFAULT_ROWS = 25;
const NARROWEST_TITLE = 24;
const DOLLARS = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  notation: 'compact',
  maximumSignificantDigits: 3,
});

const money = (amount: number | null): string => (amount === null ? '-' : DOLLARS.format(amount));

function news({ gone_at, is_new, price_drop }: RankedListing): string {
  if (gone_at) return 'GONE';
  if (is_new) return 'NEW';
  return price_drop ? `CUT ${money(price_drop)}` : '';
}

/** The title is last, so that wide characters in it cannot push the figures out of line. */
const COLUMNS: [heading: string, align: 'padStart' | 'padEnd', cell: (listing: RankedListing) => string][] = [
  ['#', 'padStart', ({ rank }) => String(rank)],
  ['Score', 'padStart', ({ score }) => score.toFixed(1)],
  ['Price', 'padStart', ({ asking_price }) => money(asking_price)],
  ['SDE', 'padStart', ({ cash_flow_sde }) => money(cash_flow_sde)],
  ['Mult', 'padStart', ({ price_multiple }) => price_multiple?.toFixed(1) ?? '-'],
  ['Cover', 'padStart', ({ debt_service_cover }) => debt_service_cover?.toFixed(2) ?? '-'],
  ['St', 'padEnd', ({ state }) => state ?? '-'],
  ['Change', 'padEnd', news],
];

export async function* table(
  ranking: Ranking,
  limit = DEFAULT_ROWS,
  width = Infinity,
): AsyncGenerator<string> {
  if (ranking.count === 0) {
    yield 'No listings match.\n';
    return;
  }
  const rows = [{ cells: COLUMNS.map(([heading]) => heading), title: 'Title' }];
  for await (const listing of ranking.top(limit)) {
    rows.push({
      cells: COLUMNS.map(([, , cell]) => cell(listing)),
      title: printable(listing.title ?? listing.source_listing_id),
    });
  }
  const widths = COLUMNS.map((_, index) =>
    rows.reduce((most, { cells }) => Math.max(most, cells[index]?.length ?? 0), 0),
  );
  for (const { cells, title } of rows) {
    const figures = COLUMNS.map(([, align], index) => cells[index]?.[align](widths[index] ?? 0)).join('  ');
    const room = Math.max(NARROWEST_TITLE, width - figures.length - 2);
    yield `${figures}  ${title.length > room ? `${title.slice(0, room - 1)}…` : title}\n`;
  }
  if (ranking.count > limit)
    yield `The best ${limit} of ${ranking.count}. "listings report --limit N" shows more.\n`;
}
