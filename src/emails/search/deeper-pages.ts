import { offSiteDetails } from '../read/fields/details.js';
import { type ContactLink, isLikely, isRoute, isSmallPrint } from '../read/links/contact-links.js';
import { pageIdentity } from '../read/links/links.js';
import { isUnnamed } from '../read/links/other-links.js';
import type { Reading } from '../read/read-page.js';
import { fetchPage, followRedirects } from './fetching.js';
import type { Search } from './search.js';
import { readSitemap } from './sitemap.js';
import { mayPass } from './visit.js';

/** With `thorough`, for a site, with the pages of levels 1 and 2. */
const MOST_PAGES = 25;
const MOST_CARDS = 5;
const USUAL_PATHS = ['contact', 'contact.html', 'contact-us', 'kontakt', 'impressum'];
/** After the pages that are known to exist and are named for people or places. */
const GUESS_RANK = 399;
const BEARS_NAME = /own_domain|second_domain|business_name/;

/** A page of no known kind may be about partners, members or customers, so only the business's own name counts there. */
function withoutStrangers(reading: Reading, hasOthers: boolean): Reading {
  const isAlone = reading.emails.length === 1 && !hasOthers;
  const emails = reading.emails.filter(
    ({ reasons }) => BEARS_NAME.test(reasons.join()) || (isAlone && reasons.includes('free_mail')),
  );
  return { ...reading, emails, details: offSiteDetails(reading.details) };
}

/** One try at a page that may well hold no address. */
export async function tryPage(search: Search, link: ContactLink): Promise<Reading | undefined> {
  const fetched = await fetchPage(search, { label: 'contact_page', url: link.url });
  if (fetched.kind === 'failure') {
    if (search.context.rules.thorough && mayPass(fetched)) search.findings.gap ??= 'contact_page_error';
    return undefined;
  }
  const hasOthers = search.findings.emails.length > 0;
  const isAside = isUnnamed(link) || (hasOthers && isSmallPrint(link));
  const reading = isAside ? withoutStrangers(fetched.reading, hasOthers) : fetched.reading;
  return search.land(link.url, reading, 'contact_page') ? reading : undefined;
}

async function tryCard(search: Search, url: string): Promise<void> {
  const outcome = await followRedirects(search, { label: 'file', url });
  if (outcome.kind !== 'text') return;
  // The reader is large, and runs on other threads for every other purpose.
  const { readCard } = await import('../read/vcard.js');
  search.take(readCard(outcome.body, url, search.siteUrl), 'contact_page');
}

/** Where a site keeps its contact page, if its menu is drawn by a script. */
function guessedLinks(homepageUrl: string): ContactLink[] {
  return USUAL_PATHS.map((path) => ({ url: new URL(path, homepageUrl).href, rank: GUESS_RANK }));
}

const linksOf = ({ links, otherLinks }: Reading): ContactLink[] => [...links, ...otherLinks];

/** `thorough`: the site's vCards, its sitemap, and its pages up to two links deep. Leaves `reserveMs` to the browser. */
export async function readDeeperPages(
  search: Search,
  homepage: Reading[],
  homepageUrl: string,
  reserveMs: number,
): Promise<void> {
  const isOpen = (): boolean => !search.isSettled && search.hasTimeFor(reserveMs);
  const oneDeep = new Set(homepage.flatMap(linksOf).map(({ url }) => pageIdentity(url)));
  const known = search.readings.flatMap(linksOf);
  if (!known.some(isLikely)) known.push(...guessedLinks(homepageUrl));
  let [pagesLeft, cardsLeft] = [MOST_PAGES - search.requested.size, MOST_CARDS];
  let sitemap: ContactLink[] | undefined;

  while (isOpen()) {
    const seen = new Set([...search.requested, ...search.readings.map(({ url }) => url)].map(pageIdentity));
    const card = search.readings.flatMap(({ cards }) => cards).find((url) => !seen.has(pageIdentity(url)));
    if (card && cardsLeft-- > 0) {
      search.requested.add(card);
      await tryCard(search, card);
      continue;
    }
    sitemap ??= await readSitemap(search, homepageUrl);
    const unread = [...known, ...sitemap].filter(
      (link) => !isRoute(link) && !seen.has(pageIdentity(link.url)),
    );
    const [next] = unread.sort((a, b) => a.rank - b.rank);
    if (!next || pagesLeft-- <= 0) return;
    search.requested.add(next.url);
    const reading = await tryPage(search, next);
    if (reading && oneDeep.has(pageIdentity(next.url))) known.push(...linksOf(reading));
  }
  if (!search.isSettled) search.findings.gap ??= 'contact_page_error';
}
