import { type JsonLdBlock, jsonLdBlocks, type JsonObject, objectsIn } from '../../../../../shared/json-ld.js';
import type { Reader, Sighting } from '../reader.js';

/** The properties and types under which an address is not the business's, with whose it is. */
const THIRD_PARTIES: [path: RegExp, party: string][] = [
  [/\/(?:reviews?|comments?|usercomments)\//i, 'reviewer'],
  [/\/(?:WebSite|WebPage)\/(?:creator|producer|maintainer)\//, 'designer'],
];

type Found = Omit<Sighting, 'node'>;

/** An object's name, phone and postal address, a line to each part. */
function placeOf({ name, telephone, address }: JsonObject): string {
  const [postal = {}] = objectsIn(address);
  const town = [postal.postalCode, postal.addressLocality];
  const parts = [name, address, postal.streetAddress, ...town, telephone];
  return parts.filter((part) => typeof part === 'string').join('\n');
}

function* foundIn(block: JsonLdBlock): Iterable<Found> {
  if (block.data === undefined && !/"reviews?"/i.test(block.source))
    yield* block.salvage('email').map((address) => ({ text: `mailto:${address}` }));
  for (const { item, path } of block.objects()) {
    for (const [key, values] of Object.entries(item)) {
      for (const value of [values].flat()) {
        if (typeof value !== 'string' || !/@|&#/.test(value)) continue;
        const whole = `${path}${key}/`;
        const thirdParty = THIRD_PARTIES.find(([pattern]) => pattern.test(whole))?.[1];
        const isEmail = /^e-?mail$/i.test(key);
        // A post's author is an account of the CMS, and often the agency's.
        const ownDomainOnly = !isEmail || (!thirdParty && /(?:Article|Posting)\/author\//i.test(whole));
        yield { text: isEmail ? `mailto:${value}` : value, thirdParty, ownDomainOnly, place: placeOf(item) };
      }
    }
  }
}

/** schema.org data. */
export const jsonLd: Reader = {
  method: 'json_ld',
  *read({ page }) {
    for (const block of jsonLdBlocks(page.elements('script'))) {
      if (!/[^"]@|\\u0040|&#(?:0?64|x40)/.test(block.source)) continue;
      for (const found of foundIn(block)) yield { ...found, node: block.node };
    }
  },
};
