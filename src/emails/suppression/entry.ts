import { domainToASCII } from 'node:url';
import { parse } from 'tldts';
import { siteIn } from '../io/input/cell-site.js';
import { isFreeMail } from '../read/fields/emails/rules/free-mail.js';
import { socialProfile } from '../read/fields/socials/socials.js';
import { Blocklist } from '../site/blocklist.js';
import { isOnPathPlatform, tenantPathOf } from '../site/tenancy.js';

const ADDRESS = /^([^@/]+)@([^@/?]+\.[^@/?]+)/;
/** The parameters by which a map or a network tells one business from another. */
const NAMING_PARAMETER = /^(?:c?id|ftid|q|query|(?:query_)?place_id|phone)$/;
const PLAIN_ENDING = /^(?:com|net)$|(?:^|\.)[a-z]{2}$/;
const networks = new Blocklist([]);

export const hostKey = (host: string): string =>
  (domainToASCII(host) || host.toLowerCase()).replace(/\.$/, '');

const hostsProfiles = (host: string): boolean => networks.has(host) || isOnPathPlatform(host);

/** A business's page on a host that it shares with others, in one spelling: `facebook.com/alder`. */
export function profileOf(url: URL): string | undefined {
  const social = socialProfile(url.href);
  const { hostname, pathname, searchParams } = social ? new URL(social) : url;
  const tenantPath = social ? '' : tenantPathOf(url);
  if (!social && !tenantPath && !hostsProfiles(hostname)) return undefined;
  // On a network, the folder before the name may be anybody's.
  const path = (networks.has(hostname) ? pathname : tenantPath || pathname).replace(/\/+$/, '');
  const [parameter] = [...searchParams].filter(([name]) => NAMING_PARAMETER.test(name));
  const query = parameter ? `?${new URLSearchParams([parameter]).toString()}` : '';
  if (!path && !query) return undefined;
  return `${hostname.replace(/^(?:www|m)\./, '')}${path || '/'}${query}`.toLowerCase();
}

/** An address, a domain or a profile, from any of the ways that lists write them. */
export function entryOf(word: string): string | undefined {
  const text = word.replace(/^mailto:|^'|['.]$/gi, '').replace(/^\*?[@.]/, '');
  const address = ADDRESS.exec(text);
  if (address) return address[0].toLowerCase();
  const site = siteIn(text);
  // A host with no known ending is mistyped, also inside a URL.
  return site && siteIn(site.host) && (profileOf(new URL(site.url)) ?? site.host);
}

export function kindOf(entry: string): 'address' | 'domain' | 'profile' {
  if (entry.includes('/')) return 'profile';
  return entry.includes('@') ? 'address' : 'domain';
}

/** Whether strangers share this domain, as they do a free-mail provider's, a network's or a site builder's. */
export function isSharedDomain(domain: string): boolean {
  const { domain: owned, isPrivate, publicSuffix } = parse(domain, { allowPrivateDomains: true });
  if (isPrivate) return owned === null;
  return hostsProfiles(domain) || (isFreeMail(domain) && PLAIN_ENDING.test(publicSuffix ?? ''));
}
