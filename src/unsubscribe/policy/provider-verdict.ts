import type { HeaderFields } from '../message/message.js';

/** The clauses of an Authentication-Results field. Comments and quotes go first: they can repeat the sender's words. */
function clausesOf(field: string): string[] {
  return field
    .toLowerCase()
    .replace(/"[^"]*"|\([^()]*\)/g, ' ')
    .split(';')
    .map((clause) => clause.trim());
}

/** Whoever wrote it, a report of failure is believed: a forger gains nothing by one. */
export function reportsForgery(headers: HeaderFields): boolean {
  return headers
    .all('authentication-results')
    .flatMap(clausesOf)
    .some((clause) => /^(dmarc|compauth)\s*=\s*fail\b/.test(clause));
}

/** A report of success counts only in the topmost field, and under the name of the user's own provider (RFC 8601). */
export function providerVouches(headers: HeaderFields, authservId: string | undefined): boolean {
  const [name = '', ...results] = clausesOf(headers.all('authentication-results')[0] ?? '');
  return name.split(/\s/)[0] === authservId && results.some((clause) => /^dmarc\s*=\s*pass\b/.test(clause));
}
