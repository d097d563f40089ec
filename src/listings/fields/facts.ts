import type { ExtractedListing, Layer } from '../listing.js';
import { findListingContent } from '../page/listing-content.js';
import { tidy } from '../page/outline.js';
import { parsePage } from '../page/page.js';
import { tidyLines } from './description.js';
import { readFields } from './extract-listing.js';
import { inlinePairs, type Pair } from './labels.js';

/** A listing that comes already in parts, as a row of a table or a search result does. */
export interface Facts {
  url: string | undefined;
  title: string | undefined;
  description: string | undefined;
  pairs: Pair[];
}

/** Reads the parts by the rules for a page, so that "$1.2M" and "3 FT, 2 PT" mean the same in both. */
export function listingFromFacts(
  { url, title, description = '', pairs }: Facts,
  layer: Layer,
): ExtractedListing {
  const page = parsePage('', url);
  const prose = tidyLines(description);
  const labelled = [
    ...pairs.map((pair) => ({ ...pair, layer })),
    ...prose
      .split('\n')
      .flatMap(inlinePairs)
      .map((pair) => ({ ...pair, layer: 'description' as const })),
  ];
  const listing = readFields(
    { page, content: findListingContent(page, []), labelled, description: prose },
    layer,
  );
  if (!title?.trim()) return listing;
  return { ...listing, title: tidy(title), field_sources: { ...listing.field_sources, title: layer } };
}
