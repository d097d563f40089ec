import { parse } from 'tldts';
import { textOf } from '../../html/page.js';
import { wordSet } from '../../html/word-set.js';
import type { PageView } from '../page-view.js';

const MARKETPLACES =
  wordSet(`sedo.com dan.com afternic.com hugedomains.com buydomains.com atom.com brandbucket.com
  domainmarket.com undeveloped.com efty.com sav.com`);
const PARKING_SERVICE =
  /sedoparking\.com|parkingcrew\.net|bodis(?:cdn)?\.com|parklogic\.com|parking-lander|\/adsense\/domains\/caf\.js|window\.park\s*=|location\.href\s*=\s*["']\/lander["']/;

/** `§` stands for "this domain" in any language, or for the site's own name. */
const THIS_DOMAIN =
  /(?:this|the|diese|die|ce|le|questo|il|este|el|esta|deze|dit|ta|этот|bu) (?:web ?site and )?(?:premium )?(?:domain(?: name)?|(?:nom de )?domaine|dom[ií]nio|domein(?:naam)?|domena|домен|alan adı)(?: §)?|(?:domain|domena|домен) §/g;
const OFFERED =
  /§,? (?:is |may be |might be |ist |steht |est |è |está |staat |jest )?(?:now |currently |available |possibly |eventuell |peut-être )?(?:for sale|for purchase|parked|has expired|zum verkauf|zu verkaufen|geparkt|kaufen|kann .{0,20}(?:gekauft|erworben)|à vendre|en vente|in vendita|en venta|a la venta|à venda|te koop|geparkeerd|na sprzedaż|продается|продаётся|припаркован|satılık)|(?:buy|purchase|make an offer (?:on|for)|inquire about|acheter|achetez|acquista|comprar?|koop|купить) §(?! (?:gift|voucher))|^domain (?:name )?(?:for sale|parking|parked)$|parked free, courtesy/m;

/** A parking page says little. A longer page that speaks of selling domains is about them. */
const MAX_TEXT_LENGTH = 5000;
const MAX_LINKS = 60;

/** Whether the domain is parked or for sale, so that any address on it is a broker's. */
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
    OFFERED.test(marked.replace(THIS_DOMAIN, '§')) ||
    (isShort && PARKING_SERVICE.test(page.html.slice(0, 100_000)))
  );
}
