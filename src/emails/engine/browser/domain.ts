import { getDomain } from 'tldts';

/** The widest name under which a page can leave a cookie or anything else in the browser. */
export function domainOf(url: string): string {
  return getDomain(url, { allowPrivateDomains: true }) ?? URL.parse(url)?.hostname ?? '';
}
