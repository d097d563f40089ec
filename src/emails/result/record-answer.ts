import { type Answer, type EmailStatus, unvisited } from './answer.js';
import type { Business } from './business.js';
import { withOwnBranchFirst } from './branches.js';
import type { Reason } from './reasons.js';
import { awaitsBrowser, type Findings, type SiteRecord } from './site-record.js';
import { withoutHosts } from './whose-page.js';

export type BrowserState = 'on' | 'off' | 'unavailable';

const STATUS_OF_FAILURE: Partial<Record<Reason, EmailStatus>> = {
  blocklisted: 'blocked_domain',
  advert_link: 'blocked_domain',
  unsupported_scheme: 'blocked_domain',
  private_address: 'blocked_domain',
  robots: 'skipped',
  parked: 'not_found',
};

function reasonForNone(
  findings: Findings,
  { browserPlan, rules }: SiteRecord,
  browser: BrowserState,
): Reason {
  if (findings.failure) return findings.failure;
  if (rules.skipCloaked && findings.cloaked.length > 0) return 'cloaked';
  if (findings.gap) return findings.gap;
  if (browserPlan && browser === 'off') return 'browser_disabled';
  return findings.otherEmails.length > 0 ? 'third_party_only' : 'no_address';
}

/** The answer that a site's record gives for one business. Rows that share a site may get different ones. */
export function answerOf(record: SiteRecord, browser: BrowserState, business: Business = {}): Answer {
  const isOwed = awaitsBrowser(record);
  if (isOwed && browser === 'on') return unvisited('skipped', 'pending');

  const ofSite = (browser === 'off' ? null : record.browser) ?? record.http;
  const findings = withOwnBranchFirst(withoutHosts(ofSite, business), business);
  const { emails, otherEmails, pagesVisited, warnings, details, failure } = findings;
  const seen = { emails, otherEmails, pagesVisited, warnings, checkedAt: record.checkedAt, ...details };
  if (emails.length > 0) return { status: 'found', reason: null, ...seen };
  return {
    status: failure ? (STATUS_OF_FAILURE[failure] ?? 'website_error') : 'not_found',
    reason:
      isOwed && browser === 'unavailable' ? 'browser_unavailable' : reasonForNone(findings, record, browser),
    ...seen,
  };
}
