import { parse } from 'tldts';
import { textOf } from '../../../html/page.js';
import { wordSet } from '../../../html/word-set.js';
import type { PageView } from '../page-view.js';

const MARKETPLACES =
  wordSet(`sedo.com dan.com afternic.com hugedomains.com buydomains.com atom.com brandbucket.com
  domainmarket.com undeveloped.com efty.com sav.com`);
const PARKING_SERVICE =
  /sedoparking\.com|parkingcrew\.net|bodis(?:cdn)?\.com|parklogic\.com|parking-lander|\/adsense\/domains\/caf\.js|window\.park\s*=|location\.href\s*=\s*["']\/lander["']/;

const DOMAIN_WORD =
  '(?:(?:nom de )?domaine|domain(?: name)?|dom[ií]nio|domein(?:naam)?|domena|домен|alan adı)';
const THIS = '(?:this|the|diese|die|ce|le|questo|il|este|el|esta|deze|dit|ta|этот|bu)';
/** The site's own name is replaced by `§` before these are tried. */
const THIS_DOMAIN = `(?:${THIS} (?:premium )?${DOMAIN_WORD}(?: §)?|${DOMAIN_WORD} §)`;
const IS =
  '(?:is|may be|might be|ist|steht|est|è|está|staat|jest) (?:now |currently |available |eventuell |peut-être )?';
const ON_OFFER =
  '(?:for sale|parked|zum verkauf|zu verkaufen|geparkt|à vendre|en vente|in vendita|en venta|a la venta|à venda|te koop|geparkeerd|na sprzedaż|прода[её]тся|припаркован|satılık)';
const UNUSED =
  '(?:has expired|is available for purchase|has (?:just|recently) been registered|wurde soeben registriert|is gereserveerd|kaufen|kann .{0,20}(?:gekauft|erworben))';
const BUY =
  '(?:buy|purchase|make an offer (?:on|for)|inquire about|achete[rz]|acquista|comprar?|koop|купить)';
const OFFERED = new RegExp(
  [
    `${THIS_DOMAIN},? (?:(?:${IS})?${ON_OFFER}|${UNUSED})`,
    `§ ${IS}${ON_OFFER}`,
    `${BUY} ${THIS_DOMAIN}`,
    '^(?:§\\W{1,3})?domain (?:name )?(?:for sale|parked|zu verkaufen)\\b',
    'parked free, courtesy',
    `interested in ${THIS_DOMAIN}\\?`,
    `${THIS_DOMAIN} (?:is|was|has been|wurde|ist) .{0,30}(?:(?:for|by|on behalf of) (?:one of our|a) (?:customer|client)|kunden(?:auftrag)? (?:registriert|reserviert))`,
  ].join('|'),
  'm',
);
/** What a host shows in place of a site that is suspended or was never put up. */
const HOSTS_NOTICE =
  /^(?:(?:this )?(?:account|website|site) (?:has been |is )?suspended|website expired$|(?:domain |web server'?s? )?default (?:web ?site )?page|apache2? .{0,20}(?:default|test) page|welcome to nginx|future home of something)\b|^index of \/\S*$|^diese domain wurde .{0,40}registriert|^apache.{0,60} server at \S+ port \d/m;
/** In French, a "domaine" is also an estate. */
const LAND = /hectares|vign(?:es|oble)|m²/;

/** A parking page says little. A longer page that speaks of selling domains is about them. */
const MAX_TEXT_LENGTH = 5000;
const MAX_LINKS = 60;

/** Whether the domain is parked, for sale or suspended, so that any address on it is a broker's or a host's. */
export function isParked({ page, unstyled, business }: PageView): boolean {
  const [landing = '', listed] = business.hosts.map((host) => parse(host).domain ?? host);
  if (listed && listed !== landing && MARKETPLACES.has(landing)) return true;
  const [title] = page.elements('title');
  const isShort = unstyled.text.length <= MAX_TEXT_LENGTH && page.elements('a').length <= MAX_LINKS;
  const text = `${title ? textOf(title, 200).trim() : ''}\n${isShort ? unstyled.text : ''}`.toLowerCase();
  const marked = business.hosts.reduce(
    (all, host) => (host ? all.replaceAll(host, '§') : all),
    text.replaceAll('§', ''),
  );
  return (
    (OFFERED.test(marked) && !LAND.test(marked)) ||
    (isShort && HOSTS_NOTICE.test(marked)) ||
    (isShort && PARKING_SERVICE.test(page.html.slice(0, 100_000)))
  );
}
