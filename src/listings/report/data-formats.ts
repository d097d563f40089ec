import { csvCell } from '../../shared/csv-cell.js';
import { SIGNAL_NAMES } from '../signals/signals.js';
import type { RankedListing, Ranking } from '../store/ranking.js';

const FIELDS = [
  ...['rank', 'score', 'is_new', 'price_drop'],
  ...['source', 'source_listing_id', 'url', 'title', 'industry', 'city', 'state'],
  ...['asking_price', 'cash_flow_sde', 'revenue', 'ebitda', 'inventory', 'ffe'],
  ...['year_established', 'employees', 'reason_for_selling'],
  ...['price_multiple', 'debt_service_cover', 'completeness'],
  ...['previous_price', 'first_seen_at', 'last_seen_at', 'gone_at', 'description_text'],
] as const satisfies (keyof RankedListing)[];

export const COLUMNS = [...FIELDS, ...SIGNAL_NAMES.flatMap((name) => [name, `${name}_quote`])];

export async function* delimited(
  separator: string,
  ranking: Ranking,
  limit?: number,
): AsyncGenerator<string> {
  const line = (cells: readonly (string | number | boolean | null | undefined)[]): string =>
    `${cells.map((cell) => csvCell(String(cell ?? ''))).join(separator)}\r\n`;
  yield line(COLUMNS);
  for await (const listing of ranking.top(limit)) {
    const findings = SIGNAL_NAMES.map((name) => listing.signals[name]);
    yield line([
      ...FIELDS.map((field) => listing[field]),
      ...findings.flatMap((finding) => [finding?.value, finding?.quote]),
    ]);
  }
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
