import type { EmailDetail } from '../../../result/email-detail.js';
import type { Business } from './business.js';
import type { Candidate } from './candidates.js';
import type { Doubt } from './doubts.js';
import { purposeOf } from './rules/mailboxes.js';

/** Methods by which a site states, for machines, that an address is its own. */
const DECLARING = /^(?:json_ld|metadata)$/;
/** Methods that find what a visitor may never be shown. */
const UNSHOWN = /^(?:attribute|script_data)$/;

type Grade = Pick<EmailDetail, 'type' | 'confidence' | 'reasons'>;

/** Grades an address by whose it seems, what it is for, how it was found and what is in doubt. */
export function grade(
  { text: address, method, ownDomainOnly }: Candidate,
  business: Business,
  doubts: readonly Doubt[],
): Grade {
  const tie = business.tieOf(address);
  const purpose = purposeOf(address, business.isNamedIn(address));
  const standing = tie === 'other_domain' && DECLARING.test(method) ? 'declared' : tie;
  // A description for search engines is often older than the page.
  const isUnshown = UNSHOWN.test(method) || (method === 'metadata' && ownDomainOnly === true);
  const isCustomerFacing = purpose === 'general_inbox' || purpose === 'customer_desk';
  const isDoubtful =
    doubts.length > 0 ||
    standing === 'other_domain' ||
    purpose === 'back_office' ||
    (isUnshown && !(tie === 'own_domain' && isCustomerFacing) && tie !== 'business_name');
  return {
    type: purpose === 'named_mailbox' ? 'personal' : 'role',
    confidence: isDoubtful ? 'low' : tie === 'own_domain' && !isUnshown ? 'high' : 'medium',
    reasons: [standing, purpose, ...(isUnshown ? ['not_shown'] : []), ...doubts],
  };
}
