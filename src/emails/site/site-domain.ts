import { getDomain } from 'tldts';
import type { Site } from './website-cell.js';

/** The registrable domain, by which a list is split, so that only one machine at a time visits a host. */
export function siteDomainOf({ url }: Site): string {
  return getDomain(url, { allowPrivateDomains: true }) ?? new URL(url).hostname;
}
