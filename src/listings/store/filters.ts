import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import { inBatches } from '../../shared/batches.js';
import type { ListingKey } from '../listing.js';
import type { Options } from '../options.js';
import { keyText } from '../sources/marketplaces.js';
import { folded } from '../typed-text.js';
import { hasKeyIn } from './database.js';
import type { Database, ListingRow } from './schema.js';

export type Filters = Partial<Options>;
export type Candidate = ListingKey &
  Pick<ListingRow, 'first_seen_at' | 'first_run_id' | 'listed_on' | 'gone_at'>;

const PROFIT = 'coalesce(cash_flow_sde, ebitda)';
/** A limit on a figure leaves out the listings that withhold it. */
const LIMITS = {
  minScore: 'score >=',
  minPrice: 'asking_price >=',
  maxPrice: 'asking_price <=',
  minProfit: `${PROFIT} >=`,
  maxProfit: `${PROFIT} <=`,
  minRevenue: 'revenue >=',
  maxRevenue: 'revenue <=',
  maxMultiple: 'price_multiple <=',
} as const;

/** Neither engine ignores accents as it comes, so words are compared here. A term must start a word. */
async function withWords(db: Database, candidates: Candidate[], filters: Filters): Promise<Candidate[]> {
  const { keyword = [], exclude = [], industry = [] } = filters;
  if (keyword.length + exclude.length + industry.length === 0) return candidates;
  const within = (...texts: (string | null)[]): ((term: string) => boolean) => {
    const words = ` ${folded(texts.join(' '))}`;
    return (term) => words.includes(` ${term}`);
  };
  const passing = new Set<string>();
  for (const batch of inBatches(candidates, 200)) {
    const rows = await db
      .selectFrom('listings')
      .select(['source', 'source_listing_id', 'title', 'industry', 'city', 'description_text'])
      .where(hasKeyIn(batch))
      .execute();
    for (const row of rows) {
      const isInText = within(row.title, row.industry, row.city, row.description_text);
      const isInIndustry = industry.length === 0 || industry.some(within(row.industry ?? row.title));
      if (isInIndustry && keyword.every(isInText) && !exclude.some(isInText)) passing.add(keyText(row));
    }
    await nextTurn();
  }
  return candidates.filter((candidate) => passing.has(keyText(candidate)));
}

/** The listings that pass the filters on their own fields, the best first and those that are gone last. */
export async function candidates(
  db: Database,
  filters: Filters,
  latestRuns: ReadonlySet<string>,
): Promise<Candidate[]> {
  let query = db
    .selectFrom('listings')
    .select(['source', 'source_listing_id', 'first_seen_at', 'first_run_id', 'listed_on', 'gone_at']);
  for (const [name, comparison] of Object.entries(LIMITS)) {
    const limit = filters[name as keyof typeof LIMITS];
    if (limit !== undefined) query = query.where(sql<SqlBool>`${sql.raw(comparison)} ${sql.lit(limit)}`);
  }
  for (const { name, values } of filters.signal ?? [])
    query = query.where(sql`coalesce(${sql.ref(name)}, 'silent')`, 'in', values);
  if (filters.state) query = query.where('state', '=', filters.state);
  if (filters.priceDrops)
    query = query
      .where('last_run_id', 'in', ['', ...latestRuns])
      .whereRef('asking_price', '<', 'previous_price');
  if (filters.active) query = query.where('gone_at', 'is', null);
  const rows = await query
    .orderBy(sql<SqlBool>`gone_at is not null`)
    .orderBy('score', 'desc')
    .orderBy('source')
    .orderBy('source_listing_id')
    .execute();
  return withWords(db, rows, filters);
}
