import { unescape } from 'node:querystring';
import { parseAddress } from './address.js';

export interface Mailto {
  to: string;
  subject: string;
  body: string;
}

// Room for any token, but not for a letter that a stranger would have the user send.
const LONGEST_SUBJECT = 900;
const LONGEST_BODY = 2000;

/**
 * Reads an RFC 6068 URI down to one recipient, a subject and a body. Every other field is dropped, and a
 * URI that names several recipients or breaks a line in its subject is refused.
 */
export function parseMailto(uri: string): Mailto | undefined {
  const [, path, query = ''] = /^mailto:(?:\/\/)?([^?]*)(?:\?(.*))?$/is.exec(uri) ?? [];
  if (path === undefined) return undefined;
  const fields = new Map<string, string>();
  for (const field of query.split(/&(?:amp;)?/)) {
    const [name = '', ...value] = field.split('=');
    // Not URLSearchParams: a "+" in a mailto is a plus, and tokens hold them.
    if (!fields.has(name.toLowerCase())) fields.set(name.toLowerCase(), unescape(value.join('=')));
  }
  const to = parseAddress(unescape(path) || (fields.get('to') ?? ''));
  const subject = fields.get('subject')?.trim() || 'unsubscribe';
  const body = fields.get('body') || 'unsubscribe';
  const fits = subject.length <= LONGEST_SUBJECT && body.length <= LONGEST_BODY;
  return to && fits && !/\p{Cc}/u.test(subject) ? { to, subject, body } : undefined;
}
