import { domainToASCII, domainToUnicode } from 'node:url';
import { parse } from 'tldts';

const MAX_ADDRESS = 254;
const MAX_LOCAL_PART = 64;

// Narrower than RFC 5322: the signs left out (/ = ? % and others) mark a URL or code far more often than a mailbox.
const LOCAL_PART = /^[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_+'&-]|\.(?!\.|$))*$/u;
const DOMAIN = /^[\p{L}\p{M}\p{N}.-]+$/u;
const LABEL = /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/;

/** Whether mail could be routed to this name: well-formed labels under a real public suffix. */
export function isMailDomain(domain: string): boolean {
  if (!DOMAIN.test(domain)) return false;
  const ascii = domainToASCII(domain);
  if (!ascii.split('.').every((label) => LABEL.test(label))) return false;
  const { isIcann, domain: registrable } = parse(ascii, { extractHostname: false });
  // Some public suffixes, such as gov.uk or gouv.fr, have mailboxes of their own.
  return isIcann === true && (registrable !== null || /^(?:gov|gouv|gob|nhs|police)\./.test(ascii));
}

/** One valid, lower-case address with a real public suffix, or undefined. */
export function cleanAddress(text: string): string | undefined {
  const address = text.trim().normalize('NFKC').replace('İ', 'i').toLowerCase();
  if (address.length > MAX_ADDRESS) return undefined;
  const [local = '', domain = '', surplus] = address.split('@');
  if (surplus !== undefined || local.length > MAX_LOCAL_PART || !LOCAL_PART.test(local)) return undefined;
  return isMailDomain(domain) ? address : undefined;
}

export function localPartOf(address: string): string {
  return address.slice(0, address.lastIndexOf('@'));
}

export function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1);
}

/** The same key for both spellings of an international domain. */
export function addressKey(address: string): string {
  if (!address.includes('xn--')) return address;
  return `${localPartOf(address)}@${domainToUnicode(domainOf(address))}`;
}
