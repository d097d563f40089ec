import { spellingsOf } from '../site/spellings.js';
import type { Site } from '../site/website-cell.js';
import { type Fetched, fetchPage, withRetries } from './fetching.js';
import type { Search } from './search.js';
import { type Failure, failure, mayPass } from './visit.js';

export const HOMEPAGE_BACKOFFS_MS = [1000, 3000];

/** The spelling that answered, and what it gave. */
export interface Reached {
  url: string;
  fetched: Fetched;
}

const sameHost = (a: string, b: string): boolean => new URL(a).host === new URL(b).host;

/** Tries each spelling until one connects, and from then on retries only that one. */
async function connect(search: Search, href: string): Promise<Reached> {
  let spellings = spellingsOf(href);
  let url = href;
  const fetched = await withRetries(search, HOMEPAGE_BACKOFFS_MS, async (backoffMs) => {
    const failures: Failure[] = [];
    for (const spelling of spellings) {
      if (!spellings.includes(spelling)) continue;
      const delayMs = failures.length === 0 ? backoffMs : 0;
      const attempt = await fetchPage(search, { label: 'homepage', url: spelling, delayMs });
      if (attempt.kind === 'page' || !attempt.unreachable) {
        if (attempt.kind === 'failure' && !search.hasTimeFor()) return failures[0] ?? attempt;
        [url, spellings] = [spelling, [spelling]];
        return attempt;
      }
      failures.push(attempt);
      if (attempt.reason === 'dns_not_found')
        spellings = spellings.filter((each) => !sameHost(each, spelling));
    }
    // A host that is briefly down comes back under the name that was given.
    spellings = spellings.filter((each, _, [first = each]) => sameHost(each, first));
    return failures.find(mayPass) ?? failures[0] ?? failure('dns_not_found');
  });
  return { url, fetched };
}

/** A shared server answers https for a customer who has none with an error, its default page, or another customer's site. */
function mayBeAnotherSite(fetched: Fetched, { isBare }: Site): boolean {
  if (fetched.kind === 'failure') return isBare === true && /^http_(40[034]|421)$/.test(fetched.reason);
  const { reading, warnings, isCertifiedForAnother } = fetched;
  if (reading.emails.some(({ reasons }) => reasons.includes('own_domain'))) return false;
  const isBlank = reading.emails.length + reading.links.length === 0;
  return (
    isCertifiedForAnother === true || (isBare === true && isBlank && warnings.includes('bad_certificate'))
  );
}

/** Finds the spelling under which a site answers. */
export async function reach(search: Search, site: Site): Promise<Reached> {
  const first = await connect(search, site.url);
  if (!mayBeAnotherSite(first.fetched, site)) return first;
  const spellings = spellingsOf(site.url);
  for (const url of spellings
    .slice(spellings.indexOf(first.url) + 1)
    .filter((each) => each.startsWith('http:'))) {
    const fetched = await fetchPage(search, { label: 'homepage', url });
    if (fetched.kind === 'page') return { url, fetched };
  }
  return first;
}
