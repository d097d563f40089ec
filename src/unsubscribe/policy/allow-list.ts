import { getDomain } from 'tldts';
import { UsageError } from '../../shared/usage-error.js';
import { hostOf, parseAddress, parseDomain, withoutTag } from '../message/address.js';
import { organisationOf } from '../message/organisation.js';

/** A shop does not mail from the host of its site, so a page's address stands for its whole domain. */
function domainOfSite(text: string): string | undefined {
  const isPage = /^www\d?\.|\//.test(text);
  const url = text.includes('://') ? text : `https://${text}`;
  return isPage && URL.canParse(url) ? parseDomain(organisationOf(new URL(url).hostname)) : undefined;
}

/** An address or a domain in its stored form. */
export function parseAllowEntry(text: string): string {
  const entry = text
    .trim()
    .toLowerCase()
    .replace(/^.*<(.*)>$/, '$1')
    .replace(/^mailto:([^?]*).*/, '$1')
    .replace(/^\*?[@.]/, '');
  const parsed =
    (entry.includes('/') ? undefined : parseAddress(entry)) ?? domainOfSite(entry) ?? parseDomain(entry);
  if (parsed && getDomain(hostOf(parsed))) return parsed;
  throw new UsageError(`"${text}" is no address or domain. Write it like news@example.com or example.com.`);
}

/** A domain covers its subdomains, and an address its `+tag` forms. */
export function isAllowed(entries: readonly string[], sender: string): boolean {
  const host = `.${hostOf(sender)}`;
  return entries.some((entry) =>
    entry.includes('@') ? entry === sender || entry === withoutTag(sender) : host.endsWith(`.${entry}`),
  );
}
