import { parse } from 'tldts';

const BLOCKED_BRANDS = new Set([
  'facebook',
  'instagram',
  'twitter',
  'linkedin',
  'youtube',
  'tiktok',
  'pinterest',
  'yelp',
  'tripadvisor',
]);
/** Names too short to block under every ending, and the brands' own link shorteners. */
const BLOCKED_DOMAINS = ['x.com', 'fb.com', 'fb.me', 'm.me', 'instagr.am', 'youtu.be'];
const COM_OR_COUNTRY = /^com$|(^|\.)[a-z]{2}$/;

/** True when `hostname` is one of `domains` or lies under one. */
export function isUnderAny(hostname: string, domains: ReadonlySet<string>): boolean {
  const labels = hostname.replace(/\.$/, '').split('.');
  return labels.some((_, start) => domains.has(labels.slice(start).join('.')));
}

/** The sites that are never requested: social networks, review portals, and the user's own additions. */
export class Blocklist {
  private readonly domains: ReadonlySet<string>;

  constructor(extraDomains: readonly string[]) {
    this.domains = new Set([...BLOCKED_DOMAINS, ...extraDomains]);
  }

  has(hostname: string): boolean {
    const { domainWithoutSuffix, publicSuffix } = parse(hostname);
    const isBrand = BLOCKED_BRANDS.has(domainWithoutSuffix ?? '') && COM_OR_COUNTRY.test(publicSuffix ?? '');
    return isBrand || isUnderAny(hostname, this.domains);
  }
}
