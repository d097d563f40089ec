import type { EmailDetail } from '../../../result/email-detail.js';
import { addressKey } from './address.js';

/** Bounds what one site can add to a row. */
export const MAX_EMAILS = 200;

/** What each reason costs an address in rank. The gaps keep lesser reasons from adding up to a greater one. */
const COSTS: Record<string, number> = {
  other_domain: 400,
  back_office: 200,
  misspelt_provider: 150,
  signed_in_footer: 150,
  link_shows_another: 100,
  not_shown: 100,
  department: 24,
  second_domain: 12,
  business_name: 12,
  declared: 14,
  free_mail: 16,
  named_mailbox: 8,
  customer_desk: 4,
};

/** Whether an address is good enough to stop the search. */
export function isCredible(detail: EmailDetail): boolean {
  return detail.confidence !== 'low';
}

function costOf(detail: EmailDetail): number {
  const grade = { high: 0, medium: 1, low: 1000 }[detail.confidence];
  return detail.reasons.reduce((total, reason) => total + (COSTS[reason] ?? 0), grade);
}

/** Merges the details of one site's pages: each address once, best first, and equals in the order given. */
export function rankEmails<T extends EmailDetail>(details: T[]): T[] {
  const best = new Map<string, T>();
  for (const detail of details.toSorted((a, b) => costOf(a) - costOf(b))) {
    if (!best.has(addressKey(detail.email))) best.set(addressKey(detail.email), detail);
  }
  return [...best.values()].slice(0, MAX_EMAILS);
}
