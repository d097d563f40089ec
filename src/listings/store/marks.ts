import { UsageError } from '../../shared/usage-error.js';
import type { Listing, ListingKey } from '../listing.js';
import { webUrl } from '../sources/addresses.js';
import { keyText, listingKey } from '../sources/marketplaces.js';
import type { Database, Mark } from './schema.js';
import { findTwins, keyOnly } from './twins.js';

export type Named = ListingKey & Pick<Listing, 'title'>;

/** The buyer's marks by listing. They are in a table of their own, which no scrape writes to. */
export async function readMarks(db: Database): Promise<Map<string, Mark>> {
  const rows = await db.selectFrom('listing_marks').selectAll().execute();
  return new Map(rows.map((row) => [keyText(row), row]));
}

/** A business has the latest mark of any of its listings. */
export function markOf(marks: ReadonlyMap<string, Mark>, listings: readonly ListingKey[]): Mark | undefined {
  return listings
    .flatMap((listing) => marks.get(keyText(listing)) ?? [])
    .sort((a, b) => b.marked_at.localeCompare(a.marked_at))[0];
}

/** The listings that a user may mean by "2469359", "bizquest/2469359" or a URL. */
function listingsNamed(db: Database, name: string): Promise<Named[]> {
  const url = webUrl(name.trim());
  const key = url ? keyText(listingKey(url.href)) : name.trim();
  const [, source, id = ''] = /^(?:([^/]+)\/)?(?:#|BW(?=\d))?(.*)$/is.exec(key) ?? [];
  return db
    .selectFrom('listings')
    .select(['source', 'source_listing_id', 'title'])
    .where((where) => {
      const byKey = where.and({ source_listing_id: id, ...(source && { source: source.toLowerCase() }) });
      return url ? where.or([byKey, where('url', '=', url.href)]) : byKey;
    })
    .execute();
}

/** Changes the marks of the named businesses, on every marketplace, all or none. Returns one listing of each. */
export async function changeMarks(
  db: Database,
  names: readonly string[],
  change: Partial<Pick<Mark, 'status' | 'note'>>,
): Promise<Named[]> {
  const [twins, marks] = [await findTwins(db), await readMarks(db)];
  const named: Named[] = [];
  const rows = new Map<string, Mark>();
  for (const name of names) {
    const matches = await listingsNamed(db, name);
    const [listing] = matches;
    if (!listing)
      throw new UsageError(`No stored listing is "${name}". Give its ID from "listings report", or its URL.`);
    const business = (twins.get(keyText(listing)) ?? [listing]).map(keyOnly);
    if (!matches.every((match) => business.some((twin) => keyText(twin) === keyText(match))))
      throw new UsageError(
        `"${name}" is more than one listing. Choose from ${matches.map(keyText).join(', ')}.`,
      );
    const { status = null, note = null } = markOf(marks, business) ?? {};
    const mark = { status, note, ...change, marked_at: new Date().toISOString() };
    for (const key of business) rows.set(keyText(key), { ...key, ...mark });
    named.push(listing);
  }
  await db
    .insertInto('listing_marks')
    .values([...rows.values()])
    .onConflict((conflict) =>
      conflict.columns(['source', 'source_listing_id']).doUpdateSet((update) => ({
        status: update.ref('excluded.status'),
        note: update.ref('excluded.note'),
        marked_at: update.ref('excluded.marked_at'),
      })),
    )
    .execute();
  return named;
}
