import type { IdentifiedListing, Listing } from '../listing.js';
import { keyText } from '../sources/marketplaces.js';
import { hasKeyIn } from './database.js';
import { listingIn } from './rows.js';
import type { Database } from './schema.js';

function overlay(stored: IdentifiedListing, partial: IdentifiedListing): IdentifiedListing {
  const isNews = (field: keyof Listing): boolean => {
    if (partial[field] === null) return false;
    if (field === 'description_text') return (partial[field]?.length ?? 0) > (stored[field]?.length ?? 0);
    // A figure from the start of a description does not replace a known one.
    return partial.field_sources[field] !== 'description' || stored[field] === null;
  };
  const { field_sources: layers, ...fields } = partial;
  const news = (Object.keys(fields) as (keyof Listing)[]).filter(isNews);
  return {
    ...stored,
    ...Object.fromEntries(news.map((field) => [field, partial[field]])),
    field_sources: {
      ...stored.field_sources,
      ...Object.fromEntries(news.map((field) => [field, layers[field]])),
    },
  };
}

/** Fills what each listing leaves out with what is stored of it. */
export async function completed(
  db: Database,
  partials: readonly IdentifiedListing[],
): Promise<IdentifiedListing[]> {
  const rows = await db.selectFrom('listings').selectAll().where(hasKeyIn(partials)).execute();
  const stored = new Map(rows.map((row) => [keyText(row), listingIn(row)]));
  return partials.map((partial) => {
    const known = stored.get(keyText(partial));
    return known ? overlay(known, partial) : partial;
  });
}
