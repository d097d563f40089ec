import { csvCell } from '../../shared/csv-cell.js';
import { SIGNAL_NAMES } from '../signals/signals.js';
import { keyText } from '../sources/marketplaces.js';
import type { RankedListing, Ranking } from '../store/ranking.js';

const FIELDS = [
  ...['rank', 'score', 'is_new', 'price_drop'],
  ...['source', 'source_listing_id', 'url', 'title', 'industry', 'city', 'state'],
  ...['asking_price', 'cash_flow_sde', 'revenue', 'ebitda', 'inventory', 'ffe'],
  ...['year_established', 'employees', 'reason_for_selling'],
  ...['price_multiple', 'debt_service_cover', 'completeness'],
  ...['previous_price', 'first_seen_at', 'last_seen_at', 'gone_at', 'description_text'],
] as const satisfies (keyof RankedListing)[];

/** Programs count on the place of a column, so these come after the signals. */
const LAST_FIELDS = [
  ...['property_included', 'property_value', 'monthly_rent', 'currency', 'is_franchise', 'broker_name'],
  ...['listed_on', 'days_on_market', 'status', 'note'],
] as const satisfies (keyof RankedListing)[];

export const COLUMNS = [
  ...FIELDS,
  ...SIGNAL_NAMES.flatMap((name) => [name, `${name}_quote`]),
  ...LAST_FIELDS,
  'also_listed',
];

function cellsOf(listing: RankedListing): (string | number | boolean | null | undefined)[] {
  return [
    ...FIELDS.map((field) => listing[field]),
    ...SIGNAL_NAMES.flatMap((name) => [listing.signals[name]?.value, listing.signals[name]?.quote]),
    ...LAST_FIELDS.map((field) => listing[field]),
    listing.also_listed.map((twin) => twin.url ?? keyText(twin)).join(' '),
  ];
}

export async function* delimited(
  separator: string,
  ranking: Ranking,
  limit?: number,
): AsyncGenerator<string> {
  const line = (cells: ReturnType<typeof cellsOf>): string =>
    `${cells.map((cell) => csvCell(String(cell ?? ''))).join(separator)}\r\n`;
  yield line(COLUMNS);
  for await (const listing of ranking.top(limit)) yield line(cellsOf(listing));
}

/** An array with one listing on each line, written as it is read. */
export async function* json(
  ranking: Ranking,
  limit?: number,
  spell: (listing: RankedListing) => string = JSON.stringify,
): AsyncGenerator<string> {
  yield '[';
  for await (const listing of ranking.top(limit)) yield `${listing.rank > 1 ? ',' : ''}\n${spell(listing)}`;
  yield '\n]\n';
}

export async function* jsonl(ranking: Ranking, limit?: number): AsyncGenerator<string> {
  for await (const listing of ranking.top(limit)) yield `${JSON.stringify(listing)}\n`;
}
