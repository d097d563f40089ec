import { textOf } from '../../../html/page.js';
import type { Reader, Sighting } from '../reader.js';

const MAX_LENGTH = 500_000;
const MAX_DEPTH = 20;

/** The properties and types under which an address is not the business's, with whose it is. */
const THIRD_PARTIES: [path: RegExp, party: string][] = [
  [/\/(?:reviews?|comments?|usercomments)\//i, 'reviewer'],
  [/\/(?:WebSite|WebPage)\/(?:creator|producer|maintainer)\//, 'designer'],
];

type Found = Omit<Sighting, 'node'>;

function* stringsWithAt(value: unknown, path: string, depth: number): Iterable<Found> {
  if (typeof value === 'string' && /@|&#/.test(value)) {
    const thirdParty = THIRD_PARTIES.find(([pattern]) => pattern.test(path))?.[1];
    const isEmail = /\/e-?mail\/$/i.test(path);
    // A post's author is an account of the CMS, and often the agency's.
    const ownDomainOnly = !isEmail || (!thirdParty && /(?:Article|Posting)\/author\//i.test(path));
    yield { text: isEmail ? `mailto:${value}` : value, thirdParty, ownDomainOnly };
  }
  if (typeof value !== 'object' || value === null || depth === MAX_DEPTH) return;
  const type =
    '@type' in value && typeof value['@type'] === 'string' ? `${value['@type'].slice(0, 40)}/` : '';
  for (const [key, inner] of Object.entries(value)) {
    yield* stringsWithAt(
      inner,
      Array.isArray(value) ? path : `${path}${type}${key.slice(0, 40)}/`,
      depth + 1,
    );
  }
}

/** Hand-written blocks often hold raw line breaks, trailing commas or worse. Their `email` can still be read. */
function parseLeniently(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    if (/"reviews?"/i.test(source)) return undefined;
    return { email: [...source.matchAll(/"email"\s*:\s*"([^"]{1,300})"/g)].map(([, address]) => address) };
  }
}

/** schema.org data. */
export const jsonLd: Reader = {
  method: 'json_ld',
  *read({ page }) {
    for (const node of page.elements('script')) {
      const source = /ld\+json/i.test(node.attribs.type ?? '') ? textOf(node, MAX_LENGTH) : '';
      if (!/[^"]@|\\u0040|&#(?:0?64|x40)/.test(source)) continue;
      for (const found of stringsWithAt(parseLeniently(source), '/', 0)) yield { ...found, node };
    }
  },
};
