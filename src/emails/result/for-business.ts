import type { Business } from './business.js';
import type { Findings } from './site-record.js';

/** A site's findings as they apply to one business on the list. */
export function forBusiness(findings: Findings, { city }: Business): Findings {
  const mailbox = `${city?.toLowerCase().replaceAll(' ', '')}@`;
  const own = findings.emails.filter(({ email }) => email.startsWith(mailbox));
  return { ...findings, emails: [...new Set([...own, ...findings.emails])] };
}
