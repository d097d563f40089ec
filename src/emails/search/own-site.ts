import { mergeDetails, noDetails } from '../read/fields/details.js';
import { isLikely } from '../read/links/contact-links.js';
import { isUnderEntry } from '../site/entry-url.js';
import { lacksOwnAddress } from './entries.js';
import { type Homepage, readHomepage } from './homepage.js';
import type { Search } from './search.js';
import { isRefusal, mayPass } from './visit.js';

/** From a link-in-bio page or a directory's entry that has no address, goes on to the business's own site. */
export async function followToOwnSite(search: Search, listed: Homepage): Promise<Homepage> {
  const { findings } = search;
  const reading = listed.kind === 'pages' ? listed.readings.find(({ ownSite }) => ownSite) : undefined;
  const url = reading?.ownSite;
  if (!url || (search.isSettled && !lacksOwnAddress(findings))) return listed;
  // A page with a contact page of its own is a site, and its links lead to others.
  const { entry, details } = findings;
  if (reading.links.some((link) => isLikely(link) && (!entry || isUnderEntry(link.url, entry.url))))
    return listed;

  search.context.log.info(`${search.context.site.key}: going on to its own site, ${url}`);
  [findings.ownSite, findings.details] = [url, noDetails()];
  const own = await readHomepage(search, { key: url, url });
  findings.details = mergeDetails(findings.details, details);
  if (own.kind === 'pages' || isRefusal(own)) {
    search.warn('led_to_own_site');
    return own;
  }
  findings.ownSite = null;
  if (mayPass(own)) findings.gap = 'contact_page_error';
  return listed;
}
