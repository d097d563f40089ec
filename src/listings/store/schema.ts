import type { Kysely } from 'kysely';
import type { Listing, ListingKey } from '../listing.js';
import type { Metrics } from '../score/metrics.js';
import type { SignalName } from '../signals/signals.js';

/** The JSON in `signals` holds every signal, with its quote. These also have a column, to filter on. */
export const SIGNAL_COLUMNS = [
  'owner_involvement',
  'recurring_revenue',
  'reason_for_sale',
  'sba',
  'seller_financing',
  'customer_concentration',
  'growth',
  'lease',
] as const satisfies SignalName[];
export type SignalColumns = Record<(typeof SIGNAL_COLUMNS)[number], string | null>;

/** What a rescore rewrites. */
export type ScoreColumns = Metrics &
  SignalColumns & { score: number; signals: string; score_breakdown: string };

/** Times are ISO 8601 text in UTC, which sorts alike in both engines. */
export interface History {
  first_seen_at: string;
  last_seen_at: string;
  first_run_id: string;
  last_run_id: string;
  /** The last price known before the run that last saw the listing. */
  previous_price: number | null;
  gone_at: string | null;
}

type Flag = 'property_included' | 'is_franchise';
export type ListingColumns = Omit<Listing, Flag> &
  Record<Flag, number | null> &
  ListingKey & { field_sources: string };
export type ListingRow = ListingColumns & ScoreColumns & History;

/** What the buyer thinks of a listing. */
export interface Mark extends ListingKey {
  status: 'shortlisted' | 'rejected' | null;
  note: string | null;
  marked_at: string;
}

export interface Tables {
  listings: ListingRow;
  listing_prices: ListingKey & { position: number; seen_at: string; asking_price: number };
  listing_runs: {
    id: string;
    scope: string;
    position: number;
    started_at: string;
    finished_at: string | null;
  };
  listing_marks: Mark;
  listing_settings: { name: string; value: string };
}

export type Database = Kysely<Tables>;
