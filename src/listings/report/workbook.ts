import type { Cell, Row } from '../../shared/table/cell.js';
import { SIGNAL_NAMES, SIGNALS } from '../signals/signals.js';
import { keyText } from '../sources/marketplaces.js';
import type { RankedListing, Ranking } from '../store/ranking.js';

const BATCH = 200;

const yesOrNo = (value: boolean | null): Cell => (value === null ? null : value ? 'Yes' : 'No');
const link = (url: string | null | undefined): Cell => (url ? { $text: url, $link: url } : null);

/** A workbook is for people, so its headers are words. `import` knows those of the seller's fields. */
const COLUMNS: Record<string, keyof RankedListing | ((listing: RankedListing) => Cell)> = {
  ...{ Rank: 'rank', Score: 'score', Title: 'title', Status: 'status', Note: 'note' },
  ...{ 'Asking Price': 'asking_price', SDE: 'cash_flow_sde', Revenue: 'revenue', EBITDA: 'ebitda' },
  ...{ Multiple: 'price_multiple', 'Loan Cover': 'debt_service_cover', Currency: 'currency' },
  ...{ Industry: 'industry', City: 'city', State: 'state', 'Days on Market': 'days_on_market' },
  New: ({ is_new }) => yesOrNo(is_new),
  'Price Cut': 'price_drop',
  Gone: ({ gone_at }) => gone_at?.slice(0, 10) ?? null,
  URL: ({ url }) => link(url),
  'Also Listed At': ({ also_listed: twins }) =>
    twins.length === 1 ? link(twins[0]?.url) : twins.map((twin) => twin.url ?? keyText(twin)).join(' '),
  ...{ Established: 'year_established', Employees: 'employees', Inventory: 'inventory', 'FF&E': 'ffe' },
  'Property Included': ({ property_included }) => yesOrNo(property_included),
  ...{ 'Property Value': 'property_value', 'Monthly Rent': 'monthly_rent' },
  Franchise: ({ is_franchise }) => yesOrNo(is_franchise),
  ...{ Broker: 'broker_name', 'Reason for Selling': 'reason_for_selling', 'Date Listed': 'listed_on' },
  ...Object.fromEntries(
    SIGNAL_NAMES.map((name) => [
      `Signal: ${SIGNALS[name].title}`,
      ({ signals }: RankedListing) => signals[name]?.value ?? null,
    ]),
  ),
  'First Seen': ({ first_seen_at }) => first_seen_at.slice(0, 10),
  'Last Seen': ({ last_seen_at }) => last_seen_at.slice(0, 10),
  ...{ Source: 'source', 'Listing ID': 'source_listing_id', Description: 'description_text' },
};

async function* batches(ranking: Ranking, limit?: number): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  for await (const listing of ranking.top(limit)) {
    rows.push(
      Object.values(COLUMNS).map((cell) =>
        typeof cell === 'string' ? (listing[cell] as Cell) : cell(listing),
      ),
    );
    if (rows.length === BATCH) yield rows.splice(0);
  }
  yield rows;
}

export async function* workbook(ranking: Ranking, limit?: number): AsyncGenerator<Buffer> {
  const { xlsxChunks } = await import('../../shared/table/xlsx-writer/workbook.js');
  yield* xlsxChunks(batches(ranking, limit), { title: 'Listings', columns: Object.keys(COLUMNS) });
}
