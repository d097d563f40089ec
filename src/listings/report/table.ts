import { printable } from '../../shared/log.js';
import { keyText } from '../sources/marketplaces.js';
import type { RankedListing, Ranking } from '../store/ranking.js';
import { shortMoney } from '../typed-text.js';

const DEFAULT_ROWS = 25;
const WIDEST_ID = 12;
const NARROWEST_TITLE = 24;

const money = (amount: number | null, currency: string | null): string =>
  amount === null ? '-' : shortMoney(amount, currency);

function news({ gone_at, is_new, price_drop, currency }: RankedListing): string {
  if (gone_at) return 'GONE';
  if (is_new) return 'NEW';
  return price_drop ? `CUT ${money(price_drop, currency)}` : '';
}

const STATUS_SIGNS = { shortlisted: '* ', rejected: 'x ' };

/** The lines under a listing: a long ID, its links if several marketplaces have it, and the buyer's note. */
function remarks(listing: RankedListing): string[] {
  const listings = listing.also_listed.length > 0 ? [listing, ...listing.also_listed] : [];
  return [
    ...(listing.source_listing_id.length > WIDEST_ID ? [`ID: ${listing.source_listing_id}`] : []),
    ...listings.map((each) => each.url ?? keyText(each)),
    ...(listing.note ? [`Note: ${listing.note}`] : []),
  ];
}

/** The title is last, so that wide characters in it cannot push the figures out of line. */
const COLUMNS: [heading: string, align: 'padStart' | 'padEnd', cell: (listing: RankedListing) => string][] = [
  ['#', 'padStart', ({ rank }) => String(rank)],
  ['Score', 'padStart', ({ score }) => score.toFixed(1)],
  ['Price', 'padStart', ({ asking_price, currency }) => money(asking_price, currency)],
  ['SDE', 'padStart', ({ cash_flow_sde, currency }) => money(cash_flow_sde, currency)],
  ['Mult', 'padStart', ({ price_multiple }) => price_multiple?.toFixed(1) ?? '-'],
  ['Cover', 'padStart', ({ debt_service_cover }) => debt_service_cover?.toFixed(2) ?? '-'],
  ['Days', 'padStart', ({ days_on_market }) => String(days_on_market)],
  ['ID', 'padEnd', ({ source_listing_id: id }) => (id.length > WIDEST_ID ? 'below' : printable(id))],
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
  const rows = [{ cells: COLUMNS.map(([heading]) => heading), title: 'Title', under: [] as string[] }];
  for await (const listing of ranking.top(limit)) {
    rows.push({
      cells: COLUMNS.map(([, , cell]) => cell(listing)),
      title:
        (listing.status ? STATUS_SIGNS[listing.status] : '') +
        printable(listing.title ?? listing.source_listing_id),
      under: remarks(listing),
    });
  }
  const widths = COLUMNS.map((_, index) =>
    rows.reduce((most, { cells }) => Math.max(most, cells[index]?.length ?? 0), 0),
  );
  for (const { cells, title, under } of rows) {
    const figures = COLUMNS.map(([, align], index) => cells[index]?.[align](widths[index] ?? 0)).join('  ');
    const room = Math.max(NARROWEST_TITLE, width - figures.length - 2);
    yield `${figures}  ${title.length > room ? `${title.slice(0, room - 1)}…` : title}\n`;
    for (const line of under) yield `    ${printable(line)}\n`;
  }
  if (ranking.count > limit)
    yield `The best ${limit} of ${ranking.count}. "listings report --limit N" shows more.\n`;
}
