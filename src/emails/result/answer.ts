import { type Details, noDetails } from '../read/fields/details.js';
import type { EmailDetail } from './email-detail.js';

export const EMAIL_STATUSES = [
  'found',
  'not_found',
  'website_error',
  'no_website',
  'blocked_domain',
  'skipped',
] as const;
export type EmailStatus = (typeof EMAIL_STATUSES)[number];

export const EMAIL_SOURCES = [
  'homepage',
  'contact_page',
  'browser_homepage',
  'browser_contact_page',
] as const;
export type EmailSource = (typeof EMAIL_SOURCES)[number];

/** What is known about one website cell. */
export interface Answer extends Details {
  status: EmailStatus;
  /** A code from docs/results.md. Null only when there is an address. */
  reason: string | null;
  /** The business's addresses, best first, each with the level that found it. */
  emails: (EmailDetail & { source: EmailSource })[];
  /** Addresses on its pages that belong to someone else. */
  otherEmails: string[];
  /** With `verifyMx`: those of the row's own addresses whose domain takes no mail. */
  withoutMailServer?: string[];
  /** Those of the row's addresses that a review has taken out. */
  rejected?: string[];
  pagesVisited: number;
  /** Codes for what went wrong without stopping the crawl, such as `bad_certificate`. */
  warnings: string[];
  /** When the site was read, as an ISO time. */
  checkedAt?: string | undefined;
}

/** The answer for a cell that was not crawled. */
export function unvisited(status: EmailStatus, reason: string): Answer {
  return {
    status,
    reason,
    emails: [],
    otherEmails: [],
    pagesVisited: 0,
    warnings: [],
    ...noDetails(),
  };
}
