import { hasType, type JsonObject, type PlacedObject } from '../../../../shared/json-ld.js';
import type { FieldSource } from '../field-source.js';

/** The keys under which structured data describes someone other than the site's business. */
const SOMEONE_ELSE =
  /\/(?:reviews?|comments?|author|creator|producer|contributor|brand|manufacturer|performer|sponsor|funder|memberOf|alumniOf|affiliation|parentOrganization|recognizedBy|areaServed|itemListElement|mentions|\w*Event\/location)\//i;
const NO_BUSINESS =
  /^(?:Person|Product|Offer|Service|Brand|Place|Country|City|State|Question|Answer|Review|Recipe|Course|Book|Thing|Menu\w*|SiteNav\w+|Web(?:Site|App\w*)|\w*(?:Page|Article|Posting|Object|List|Item|Action|Event|Rating|Address|Point|Specification|Catalog|Application|Group))$/;
const MOST_OBJECTS = 500;

/** The objects of the page's JSON-LD that may be about the business itself. */
export function ownObjects({ jsonLd }: FieldSource): PlacedObject[] {
  const objects: PlacedObject[] = [];
  for (const block of jsonLd) {
    for (const placed of block.objects()) {
      if (!SOMEONE_ELSE.test(placed.path) && objects.push(placed) === MOST_OBJECTS) return objects;
    }
  }
  return objects;
}

/** schema.org has hundreds of types of business, so this goes by what is not one. */
export function isBusiness(item: JsonObject): boolean {
  return hasType(item, /Organization|Business/) || (hasType(item, /./) && !hasType(item, NO_BUSINESS));
}

/** The strings under a key of the business's objects, and what a broken block has under it. */
export function declared(source: FieldSource, key: string): string[] {
  return source.jsonLd
    .filter((block) => block.source.includes(`"${key}"`))
    .flatMap((block): unknown[] =>
      block.data === undefined
        ? block.salvage(key)
        : [...block.objects()].flatMap(({ item, path }) => (SOMEONE_ELSE.test(path) ? [] : item[key])),
    )
    .filter((value) => typeof value === 'string');
}
