import type { HeaderFields, Message } from '../message/message.js';
import { organisationOf } from '../message/organisation.js';
import type { Signature } from './signatures.js';

/** The clauses of each Authentication-Results field. Comments and quotes go first: they can repeat the sender's words. */
function reportsIn(headers: HeaderFields): string[][] {
  return headers.all('authentication-results').map((field) =>
    field
      .toLowerCase()
      .replace(/"[^"]*"|\([^()]*\)/g, ' ')
      .split(';')
      .map((clause) => clause.trim()),
  );
}

const serverOf = ([name = '']: string[]): string => name.split(/\s/)[0] ?? '';

/** Whoever wrote it, a report of failure is believed: a forger gains nothing by one. */
export function reportsForgery(headers: HeaderFields): boolean {
  return reportsIn(headers)
    .flat()
    .some((clause) => /^(dmarc|compauth)\s*=\s*fail\b/.test(clause));
}

/**
 * A report of success counts only under the name of the user's own provider, and above any stranger's
 * (RFC 8601). iCloud writes a field for each check, and BIMI's is the topmost.
 */
export function providerVouches(headers: HeaderFields, authservId: string | undefined): boolean {
  if (!authservId) return false;
  for (const report of reportsIn(headers)) {
    if (serverOf(report) === authservId) return report.some((clause) => /^dmarc\s*=\s*pass\b/.test(clause));
    if (organisationOf(serverOf(report)) !== organisationOf(authservId)) break;
  }
  return false;
}

/** Microsoft does not say which of a domain's signatures passed, so each must cover the only copy of both fields. */
function coversOneClick(headers: HeaderFields, domain: string): boolean {
  const signatures = headers
    .all('dkim-signature')
    .map((field) => field.toLowerCase().replace(/\s+/g, '').split(';'))
    .filter((tags) => tags.includes(`d=${domain}`));
  const isCovered = (name: string): boolean =>
    headers.all(name).length === 1 &&
    signatures.every((tags) =>
      tags.some((tag) => tag.startsWith('h=') && tag.slice(2).split(':').includes(name)),
    );
  return signatures.length > 0 && isCovered('list-unsubscribe') && isCovered('list-unsubscribe-post');
}

/**
 * For a mailbox on Microsoft's servers: the signatures that Microsoft verified before it rewrote the body, or
 * nothing if it does not vouch for the sender. Its field is the topmost, and mostly names no server.
 */
export function signaturesByMicrosoft({ headers, sender }: Message): Signature[] | undefined {
  const [report = []] = reportsIn(headers);
  if (!/=|^mx\.microsoft\.com$/.test(serverOf(report))) return undefined;
  const passed = (pattern: RegExp): string[] => report.flatMap((clause) => pattern.exec(clause)?.[1] ?? []);
  // "bestguesspass" is a pass for a domain that publishes no DMARC record.
  const [author] = passed(/^dmarc=(?:bestguess)?pass\s[^]*\bheader\.from=(\S+)/);
  if (!author || organisationOf(author) !== organisationOf(sender)) return undefined;
  return passed(/^dkim=pass\s[^]*\bheader\.d=(\S+)/)
    .filter((domain) => coversOneClick(headers, domain))
    .map((domain) => ({ domain, covers: headers }));
}
