import type { EmailDetail } from '../../../result/email-detail.js';

/** Why an address that was read may yet be wrong. Each lowers its grade, so that the search goes on. */
export type Doubt =
  /** At a free provider, alone in a footer, where a site's maker leaves one too. */
  | 'in_footer'
  /** In a footer, beside a name or words that are not the business's. */
  | 'signed_in_footer'
  /** Only a tag shows where its mailbox starts. */
  | 'unclear_start'
  /** Its link shows another address. */
  | 'link_shows_another'
  | 'misspelt_provider';

export const hasDoubt = ({ reasons }: EmailDetail, doubt: Doubt): boolean => reasons.includes(doubt);

/** Whether an address in doubt gives way to a credible one that the search has found. */
export function givesWayTo(credible: EmailDetail, detail: EmailDetail): boolean {
  const [one, other] = [credible.email, detail.email];
  if (hasDoubt(detail, 'unclear_start')) return one.endsWith(other) || other.endsWith(one);
  return hasDoubt(detail, 'signed_in_footer') || hasDoubt(detail, 'misspelt_provider');
}
