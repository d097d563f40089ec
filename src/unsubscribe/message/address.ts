import { domainToASCII } from 'node:url';

const LOCAL_PART = /^[\w!#$%&'*+/=?^`{|}~.-]{1,250}$/;
const HOSTNAME = /^(?=.{3,253}$)[a-z\d_-]+(\.[a-z\d_-]+)+$/;

/** A domain name in lower-case ASCII, or nothing when the text is not one. */
export function parseDomain(text: string): string | undefined {
  const name = /^[\p{L}\p{M}\d._-]+$/u.test(text) ? domainToASCII(text.replace(/\.$/, '')) : '';
  return HOSTNAME.test(name) && !/\.\d+$/.test(name) ? name : undefined;
}

/** Exactly one plain address. The local part keeps its case: a list's token may depend on it. */
export function parseAddress(text: string): string | undefined {
  const [local = '', host = '', ...rest] = text.trim().split('@');
  const domain = parseDomain(host);
  return domain && rest.length === 0 && LOCAL_PART.test(local) ? `${local}@${domain}` : undefined;
}

export function hostOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1);
}

export function withoutTag(address: string): string {
  return address.replace(/\+[^@]*@/, '@');
}
