import { getDomain } from 'tldts';
import { hostOf } from './address.js';

/** The registered domain of an address or host: `news.shop.co.uk` gives `shop.co.uk`. */
export function organisationOf(addressOrHost: string): string {
  const host = hostOf(addressOrHost).toLowerCase();
  return getDomain(host, { allowPrivateDomains: true }) ?? host;
}
