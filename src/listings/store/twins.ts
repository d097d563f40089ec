import { sql } from 'kysely';
import type { ListingKey } from '../listing.js';
import { keyText } from '../sources/marketplaces.js';
import { folded } from '../typed-text.js';
import type { Database, ListingRow } from './schema.js';

const COMPARED = [
  'title',
  'city',
  'state',
  'asking_price',
  'cash_flow_sde',
  'revenue',
  'year_established',
] as const;
const SHOWN = [
  'source',
  'source_listing_id',
  'url',
  'first_seen_at',
  'first_run_id',
  'listed_on',
  'gone_at',
] as const;
const OPENING = 200;
/** A franchise's template fits many listings. The latest few are enough to compare with. */
const MOST_CANDIDATES = 20;
const COMMON_WORD =
  /^(?:business|company|sale|established|profitable|with|well|service|services|opportunity)$/;

export type Twin = Pick<ListingRow, (typeof COMPARED)[number] | (typeof SHOWN)[number]> & {
  opening: string | null;
};

/** Pairs of facts that two listings of one business share, and two businesses hardly ever. */
function fingerprints(listing: Twin): string[] {
  const { source_listing_id: id, asking_price: price, cash_flow_sde: sde, revenue, state } = listing;
  const title = folded(listing.title ?? '');
  const opening = folded(listing.opening ?? '');
  const wordings = [title, opening.length > OPENING / 2 ? opening : ''].map(
    (text) => text && `${state} ${text}`,
  );
  const titleWords = title.split(' ').filter((word) => word.length > 3 && !COMMON_WORD.test(word));
  const prints = [
    ...wordings.flatMap((wording) => [
      [wording, price],
      [wording, 'sde', sde],
    ]),
    ...titleWords.map((word) => [word, state, price, sde, revenue]),
    // BizBuySell and BizQuest give a listing that they share one number.
    ...(/^\d{6}/.test(id)
      ? [
          [id, title],
          [id, price],
        ]
      : []),
  ];
  return prints.filter((parts) => parts.every(Boolean)).map((parts) => parts.join('|'));
}

function contradict(a: Twin, b: Twin): boolean {
  const differ = <Value>(one: Value | null, other: Value | null): boolean =>
    one !== null && other !== null && one !== other;
  return (
    a.source === b.source ||
    differ(a.state, b.state) ||
    differ(a.year_established, b.year_established) ||
    differ(a.city && folded(a.city), b.city && folded(b.city)) ||
    (differ(a.cash_flow_sde, b.cash_flow_sde) && differ(a.revenue, b.revenue))
  );
}

/** Every listing that another marketplace has too, by its key, with all the listings of that business. */
export async function findTwins(db: Database): Promise<Map<string, Twin[]>> {
  const twins = new Map<string, Twin[]>();
  const sources = await db.selectFrom('listings').select('source').distinct().limit(2).execute();
  if (sources.length < 2) return twins;
  const listings = await db
    .selectFrom('listings')
    .select([
      ...COMPARED,
      ...SHOWN,
      sql<string | null>`substr(description_text, 1, ${sql.lit(OPENING)})`.as('opening'),
    ])
    .orderBy('source')
    .orderBy('source_listing_id')
    .execute();
  const businesses = new Map<string, Twin[][]>();
  for (const listing of listings) {
    const prints = fingerprints(listing);
    const candidates = prints.flatMap((print) => businesses.get(print) ?? []);
    const shared = (known: Twin[]): number => candidates.filter((candidate) => candidate === known).length;
    const [business = []] = [...new Set(candidates)]
      .filter((known) => !known.some((other) => contradict(listing, other)))
      .sort((a, b) => shared(b) - shared(a));
    business.push(listing);
    if (business.length > 1) for (const twin of business) twins.set(keyText(twin), business);
    for (const print of prints)
      businesses.set(print, [business, ...(businesses.get(print) ?? [])].slice(0, MOST_CANDIDATES));
  }
  return twins;
}

export function keyOnly({ source, source_listing_id }: ListingKey): ListingKey {
  return { source, source_listing_id };
}
