import { setImmediate as nextTurn } from 'node:timers/promises';
import { inBatches } from '../../shared/batches.js';
import type { IdentifiedListing, Listing, ListingKey } from '../listing.js';
import type { Assessment } from '../score/assess.js';
import { keyText } from '../sources/marketplaces.js';
import { hasKeyIn } from './database.js';
import { type Candidate, candidates, type Filters } from './filters.js';
import { markOf, readMarks } from './marks.js';
import { listingIn } from './rows.js';
import { latestRunIds } from './runs.js';
import type { Database, ListingRow, Mark } from './schema.js';
import { findTwins, keyOnly, type Twin } from './twins.js';
import { priceHistories } from './upsert.js';

const DAY_MS = 86_400_000;

/** What holds for a business, on whichever marketplaces it is listed. */
interface Business extends Pick<Mark, 'status' | 'note'> {
  /** First seen by the latest run of its search. */
  is_new: boolean;
  /** From the day it was listed, or else first seen, until today or until it went. */
  days_on_market: number;
  also_listed: (ListingKey & Pick<Listing, 'url' | 'asking_price'>)[];
}

export interface RankedListing extends IdentifiedListing, Assessment, Business {
  rank: number;
  /** How far the price fell in the latest run. */
  price_drop: number | null;
  previous_price: number | null;
  first_seen_at: string;
  last_seen_at: string;
  gone_at: string | null;
  price_history: { seen_at: string; asking_price: number }[];
}

/** The listings that pass the filters, the best first, read a batch at a time. */
export interface Ranking {
  count: number;
  /** How many more would pass, had the buyer not rejected them. */
  hiddenRejects: number;
  top(limit?: number): AsyncGenerator<RankedListing>;
}

function daysOnMarket(listings: readonly Candidate[]): number {
  const start = Math.min(
    ...listings.map(({ listed_on, first_seen_at }) => Date.parse(listed_on ?? first_seen_at)),
  );
  const end = Math.max(...listings.map(({ gone_at }) => (gone_at ? Date.parse(gone_at) : Date.now())));
  return Math.max(0, Math.floor((end - start) / DAY_MS));
}

function isWanted({ status, is_new, days_on_market: days }: Business, filters: Filters): boolean {
  const { shortlisted, rejected, minDays = 0, maxDays = Infinity } = filters;
  const hasStatus = (shortlisted && status === 'shortlisted') || (rejected && status === 'rejected');
  return (
    (hasStatus || !(shortlisted || rejected)) &&
    (is_new || !filters.new) &&
    days >= minDays &&
    days <= maxDays
  );
}

function present(
  row: ListingRow,
  isInLatestRun: boolean,
): Omit<RankedListing, keyof Business | 'rank' | 'price_history'> {
  const { score, price_multiple, debt_service_cover, completeness } = row;
  const { asking_price, previous_price, first_seen_at, last_seen_at, gone_at } = row;
  const fall = previous_price !== null && asking_price !== null ? previous_price - asking_price : 0;
  return {
    ...{ score, ...listingIn(row), price_multiple, debt_service_cover, completeness },
    price_drop: fall > 0 && isInLatestRun ? fall : null,
    ...{ previous_price, first_seen_at, last_seen_at, gone_at },
    signals: JSON.parse(row.signals) as Assessment['signals'],
    score_breakdown: JSON.parse(row.score_breakdown) as Assessment['score_breakdown'],
  };
}

/** A business is ranked once, by the best of its listings that passes, unless `all` are asked for. */
export async function rankListings(db: Database, filters: Filters = {}): Promise<Ranking> {
  const [latestRuns, twins, marks] = [await latestRunIds(db), await findTwins(db), await readMarks(db)];
  const businessOf = (listing: Candidate): Business => {
    const others = twins.get(keyText(listing))?.filter(({ source }) => source !== listing.source) ?? [];
    const listings = [listing, ...others];
    const { status = null, note = null } = markOf(marks, listings) ?? {};
    return {
      is_new: listings.every(({ first_run_id }) => latestRuns.has(first_run_id)),
      ...{ days_on_market: daysOnMarket(listings), status, note },
      also_listed: others.map((twin) => ({
        ...keyOnly(twin),
        url: twin.url,
        asking_price: twin.asking_price,
      })),
    };
  };

  const ranked = new Set<Twin[]>();
  let hiddenRejects = 0;
  const keys = (await candidates(db, filters, latestRuns)).filter((candidate) => {
    const [business, group] = [businessOf(candidate), twins.get(keyText(candidate))];
    if (!isWanted(business, filters)) return false;
    if (filters.all) return true;
    if (group && ranked.has(group)) return false;
    if (group) ranked.add(group);
    if (business.status !== 'rejected' || filters.rejected) return true;
    hiddenRejects++;
    return false;
  });

  async function* top(limit?: number): AsyncGenerator<RankedListing> {
    let rank = 0;
    for (const batch of inBatches(keys.slice(0, limit), 200)) {
      const rows = await db.selectFrom('listings').selectAll().where(hasKeyIn(batch)).execute();
      const byKey = new Map(rows.map((row) => [keyText(row), row]));
      const histories = await priceHistories(db, batch);
      for (const row of batch.flatMap((key) => byKey.get(keyText(key)) ?? [])) {
        const prices = histories.get(keyText(row)) ?? [];
        yield {
          rank: ++rank,
          ...present(row, latestRuns.has(row.last_run_id)),
          ...businessOf(row),
          price_history: prices.map(({ seen_at, asking_price }) => ({ seen_at, asking_price })),
        };
      }
      await nextTurn();
    }
  }
  return { count: keys.length, hiddenRejects, top };
}
