import { getDomain } from 'tldts';
import { UsageError } from '../../shared/usage-error.js';
import { hostOf, parseAddress, parseDomain, withoutTag } from '../message/address.js';

/** An address or a domain in its stored form. */
export function parseAllowEntry(text: string): string {
  const entry = text
    .trim()
    .toLowerCase()
    .replace(/^.*<(.*)>$/, '$1')
    .replace(/^\*?[@.]/, '');
  const parsed = parseAddress(entry) ?? parseDomain(entry);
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
