import { bareName } from '../../../shared/table/names.js';

/** How strongly a header says "the business's website". */
export const NameRank = { other: -1, none: 0, link: 1, variant: 2, domain: 3, website: 4 } as const;

const OWNER = '(?:company|business|organi[sz]ation|account|firm(?:en)?|official|main|primary)?';
const WEBSITE = new RegExp(
  `^${OWNER}(?:websites?|sites?|homepages?|webpage|web|www|webaddress|web?seite|internet(?:seite|adresse)?|` +
    'webadresse|siteweb|siteinternet|sitioweb|paginaweb|sito(?:web|internet)?|strona(?:www|internetowa)?|' +
    'websitesi|hemsida|webbplats|hjemmeside|nettside|kotisivu|weboldal|honlap|(?:веб)?саит|' +
    'ウェフサイト|ホームヘーシ|网站|網站|官网|网址)(?:url|address|link)?$',
);
const DOMAIN = new RegExp(`^${OWNER}(?:domains?(?:name)?|domaine|dominio|домен)$`);
const LINK = /url|^uri$|link|website|homepage|domain/;
const OTHER_LINK = new RegExp(
  'linkedin|facebook|instagram|twitter|youtube|tiktok|yelp|social|maps?(?:url|link|$)|google|location|street|' +
    'photo|image|logo|thumbnail|avatar|icon|picture|review|menu|booking|reserv|order|e?mail|contactform',
);

/** `website` for `Website 2`, for OpenStreetMap's `contact:website` and for Google Contacts' `Website 1 - Value`. */
export function stemOf(header: string): string {
  return bareName(header).replace(/^contact|\d+(?:value)?$/g, '');
}

export function rankName(header: string): number {
  if (/\w\.\w+$|:\/\//.test(header.slice(0, 200)) && !/[._]\p{L}*(site|domain|url)$/iu.test(header)) {
    return NameRank.none;
  }
  const name = bareName(header);
  if (WEBSITE.test(name)) return NameRank.website;
  if (DOMAIN.test(name)) return NameRank.domain;
  const stem = stemOf(header);
  if (stem !== name && (WEBSITE.test(stem) || DOMAIN.test(stem) || /^urls?\d+$/.test(name)))
    return NameRank.variant;
  if (OTHER_LINK.test(name)) return NameRank.other;
  return LINK.test(name) ? NameRank.link : NameRank.none;
}

/** A header that can mean nothing but a column of sites. */
export function isSiteHeader(header: string): boolean {
  return rankName(header) >= NameRank.variant || /^\s*(?:urls?|links?)\s*$/i.test(header);
}
