import type { EmailDetail } from '../../../result/email-detail.js';
import type { Business } from './business.js';
import { purposeOf } from './rules/mailboxes.js';

/** Methods by which a site states, for machines, that an address is its own. */
const DECLARING = /^(?:json_ld|metadata)$/;
/** Methods that find what a visitor may never be shown. */
const UNSHOWN = /^(?:attribute|script_data)$/;

type Grade = Pick<EmailDetail, 'type' | 'confidence' | 'reasons'>;

/** Grades an address by whose it seems, what it is for and how it was found. */
export function grade(address: string, business: Business, method: string): Grade {
  const tie = business.tieOf(address);
  const purpose = purposeOf(address, business.isNamedIn(address));
  const standing = tie === 'other_domain' && DECLARING.test(method) ? 'declared' : tie;
  const isUnshown = UNSHOWN.test(method);
  const isCustomerFacing = purpose === 'general_inbox' || purpose === 'customer_desk';
  const isDoubtful =
    standing === 'other_domain' ||
    purpose === 'back_office' ||
    (isUnshown && !(tie === 'own_domain' && isCustomerFacing) && tie !== 'business_name');
  return {
    type: purpose === 'named_mailbox' ? 'personal' : 'role',
    confidence: isDoubtful ? 'low' : tie === 'own_domain' && !isUnshown ? 'high' : 'medium',
    reasons: [standing, purpose, ...(isUnshown ? ['not_shown'] : [])],
  };
}
