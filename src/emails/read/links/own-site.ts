import { getDomain } from 'tldts';
import { Blocklist } from '../../site/blocklist.js';
import { isNamedAfter } from '../../site/business-names.js';
import { hostNameOf, slugOf } from '../../site/entry-url.js';
import { Scope } from '../../site/scope.js';
import { unwrapped } from '../../site/wrappers.js';
import type { Page } from '../html/page.js';
import { isInFooterElement } from '../html/regions.js';
import type { PageNames } from '../page-names.js';
import { baseUrlOf, FILE } from './links.js';
import { toWords } from './page-kind.js';
import { labelsOf, linksOn } from './ways.js';

const MOST_LINKS = 500;
/** A list of links says little else. */
const LONGEST_LIST_TEXT = 800;
const SITE =
  'web ?(?:site|seite|page|sida|sted|oldal\\p{L}*)|home ?page|internet(?:seite|auftritt)|site|sito|sitio|web|pagina|strona|stranky|hemsida|hjemmeside|nettside|kotisivu\\p{L}*|honlap\\p{L}*|sitesi|sitemiz|(?:веб )?саит|ιστοσελιδα';
const AROUND =
  'our|my|the|official|main|visit|view|go|to|check|out|open|company|business|unsere?|meine|zur|offizielle|besuchen|notre|mon|le|voir|visiter|visitez|officiel|il|nostro|mio|visita|vai|al|ufficiale|nuestr[oa]|mi|visitar|oficial|nosso|meu|o|onze|mijn|bezoek|naar|de|var|vores|nasza|www|internet\\p{L}*|наш|официальныи';
const WEBSITE_LABEL = new RegExp(
  `^(?:(?:${AROUND}) )*(?:${SITE})(?: (?:${AROUND}|${SITE}))*$|^(?:公式)?(?:サイト|ホームヘ ?ーシ|ウェフ ?サイト)|^官[网網方]`,
  'u',
);
const networks = new Blocklist([]);

interface Outlink {
  url: URL;
  isCalledWebsite: boolean;
}

/** The links to other businesses' sites. A footer's lead to the page's maker or its platform's partners. */
function outlinksOn(page: Page): Outlink[] {
  const [base, domain] = [baseUrlOf(page), getDomain(page.url)];
  return linksOn(page)
    .slice(0, MOST_LINKS)
    .flatMap(({ element, href }) => {
      const url = URL.parse(unwrapped(URL.parse(href, base)?.href ?? ''));
      if (!url?.protocol.startsWith('http') || getDomain(url.hostname) === domain) return [];
      const scope = new Scope(url.href);
      const isService =
        networks.has(url.hostname) || !scope.ownsRoot || (scope.isOnKnownPlatform && !scope.isTenant);
      if (isService || FILE.test(url.pathname) || isInFooterElement(element)) return [];
      const isDomain = (label: string): boolean => getDomain(label) === getDomain(url.hostname);
      const isCalledWebsite = labelsOf(element).some(
        (label) => WEBSITE_LABEL.test(toWords(label)) || isDomain(label),
      );
      return { url, isCalledWebsite };
    });
}

/**
 * The business's own site, where a link-in-bio page or a directory's entry links to it. On a page that is surely
 * one of those, a link that is called "Website" or bears the business's name is enough. Elsewhere it takes both.
 */
export function findOwnSite(page: Page, names: PageNames, textLength: number): string | undefined {
  const links = outlinksOn(page);
  const subjects = [slugOf(page.url), ...names.subject];
  const named = links.filter(({ url }) => subjects.some((name) => isNamedAfter(hostNameOf(url.href), name)));
  const called = links.filter(({ isCalledWebsite }) => isCalledWebsite);
  const both = called.find((link) => named.includes(link));
  const isList = textLength < LONGEST_LIST_TEXT && links.length * 3 >= page.elements('a').length / 2;
  if (both || !(isList || names.looksShared || !new Scope(page.url).ownsRoot)) return both?.url.href;
  // Where several sites are each called "Website", the page lists other businesses.
  const isOneSite = new Set(called.map(({ url }) => url.hostname)).size === 1;
  return (isOneSite ? called[0] : named[0])?.url.href;
}
