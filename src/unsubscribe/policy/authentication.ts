import { dmarc } from 'mailauth/lib/dmarc/index.js';
import type { Message } from '../message/message.js';
import { organisationOf } from '../message/organisation.js';
import { providerVouches, reportsForgery, signaturesByMicrosoft } from './provider-verdict.js';
import { type Signature, type TxtLookup, verifySignatures } from './signatures.js';
import type { SkipReason } from './skip-reasons.js';

export interface Trust {
  txt: TxtLookup;
  /** The name under which the user's provider writes Authentication-Results. */
  authservId?: string;
  /** The mailbox is on Microsoft's servers. Anywhere else, a sender could write Microsoft's header. */
  isMicrosoft?: boolean;
}

/** A mailing service may sign under its own name, unless the From domain's DMARC policy forbids that. */
async function objectionToThirdParty(sender: string, txt: TxtLookup): Promise<SkipReason | undefined> {
  const record = await dmarc({ headerFrom: sender, spfDomains: [], dkimDomains: [], resolver: txt });
  if (!record) return 'failed_authentication';
  if (record.status.result === 'temperror') return 'dns_failure';
  return /^(reject|quarantine)$/i.test(record.policy) ? 'failed_authentication' : undefined;
}

/** The signatures that speak for a genuine message, or why it cannot be taken as genuine. */
export async function authenticate(
  message: Message,
  { source, arrivedAt }: { source: Buffer; arrivedAt: number },
  { txt, authservId, isMicrosoft }: Trust,
): Promise<Signature[] | SkipReason> {
  const { headers, sender } = message;
  const hasOneAuthor = headers.all('from').length === 1 && headers.addresses('from').length === 1;
  if (!hasOneAuthor || reportsForgery(headers)) return 'failed_authentication';
  const vouchedFor = isMicrosoft && signaturesByMicrosoft(message);
  if (vouchedFor) return vouchedFor;

  const { valid, hasInvalid, isUndecided } = await verifySignatures(source, arrivedAt, txt);
  if (valid.some(({ domain }) => organisationOf(domain) === organisationOf(sender))) return valid;
  if (isUndecided) return 'dns_failure';
  if (providerVouches(headers, authservId)) return valid;
  if (valid.length === 0) return hasInvalid ? 'failed_authentication' : 'unauthenticated';
  return (await objectionToThirdParty(sender, txt)) ?? valid;
}
