import { switchesAliasOff } from '../message/alias-relay.js';
import { HeaderFields, type Message } from '../message/message.js';
import { findOffer, isEmpty, type Offer } from '../message/offer.js';
import { organisationOf } from '../message/organisation.js';
import { transactionalKind } from '../transactional/classifier.js';
import { isAllowed } from './allow-list.js';
import { authenticate, type Trust } from './authentication.js';
import { mayAskToConfirm } from './confirmation-request.js';
import { isDiscussion, isForwarded, isMarkedAsSpam } from './mail-kind.js';
import { type Identity, isOwn, subscribedAddress } from './recipient.js';
import type { Signature, TxtLookup } from './signatures.js';
import type { SkipReason } from './skip-reasons.js';

export type Verdict =
  | { kind: 'no_offer'; offer?: undefined }
  /** With an offer, the mail is genuine, and the user may still choose to leave its list. */
  | { kind: 'skip'; reason: SkipReason; offer?: Offer }
  | { kind: 'act'; offer: Offer };

export interface Mail {
  message: Message;
  /** Missing when only the header was fetched. */
  source?: Buffer;
  arrivedAt: number;
  isInJunk: boolean;
}

export interface Policy extends Trust {
  identity: Identity;
  allowList: readonly string[];
}

/** The reasons to leave mail alone that its header is enough to show. */
export function objectionInHeader(
  { message, isInJunk }: Mail,
  { allowList }: Policy,
): SkipReason | undefined {
  if (isAllowed(allowList, message.sender)) return 'allowed';
  if (isInJunk || isMarkedAsSpam(message.headers)) return 'junk';
  return isDiscussion(message.headers) ? 'discussion_list' : undefined;
}

/** The offer in the fields that were signed, where any were. One-click needs one signature over both. */
function trustedOffer(message: Message, signatures: Signature[]): Offer {
  if (switchesAliasOff(message.headers)) return findOffer(new HeaderFields([]), message);
  const overLinks = signatures.map(({ covers }) => covers).filter((fields) => fields.has('list-unsubscribe'));
  const signed = overLinks.find((fields) => fields.has('list-unsubscribe-post')) ?? overLinks[0];
  return signed ? findOffer(signed, message) : { ...findOffer(message.headers, message), oneClick: null };
}

function reasonToKeep(message: Message): SkipReason | undefined {
  if (switchesAliasOff(message.headers)) return 'alias';
  // A request to confirm that no scan has caused is somebody else's doing.
  return mayAskToConfirm(message) ? 'service' : transactionalKind(message);
}

/** Whether to unsubscribe because of a message. DNS comes last, since a look-up too can tell a sender that mail was read. */
export async function judge(mail: Mail, policy: Policy): Promise<Verdict> {
  const { message, source, arrivedAt } = mail;
  const claimed = findOffer(message.headers, message);
  if (isEmpty(claimed)) return { kind: 'no_offer' };

  const skip = (reason: SkipReason): Verdict => ({ kind: 'skip', reason });
  const objection = objectionInHeader(mail, policy);
  if (objection) return skip(objection);
  // The relay's link is never used, and a link in the body is the only other way out.
  if (switchesAliasOff(message.headers) && isEmpty(trustedOffer(message, []))) return skip('alias');
  if (isOwn(policy.identity, message.sender) || isForwarded(message, claimed)) return skip('forwarded');
  if (!subscribedAddress(policy.identity, message)) return skip('other_recipient');
  if (!source) return skip('too_large');

  const signatures = await authenticate(message, { source, arrivedAt }, policy);
  if (typeof signatures === 'string') return skip(signatures);
  const offer = trustedOffer(message, signatures);
  if (isEmpty(offer)) return skip('failed_authentication');
  const reason = reasonToKeep(message);
  return reason ? { kind: 'skip', reason, offer } : { kind: 'act', offer };
}

/** A look-up that only a sender's own domain can see. */
function onlyWithin(domain: string, txt: TxtLookup): TxtLookup {
  const noRecord = Object.assign(new Error('Not looked up'), { code: 'ENOTFOUND' });
  return (name) => (organisationOf(name) === domain ? txt(name) : Promise.reject(noRecord));
}

/**
 * Why mail in the name of a list that was asked to stop may not be that list's. For Junk, DNS is asked only
 * about the list's own domain, which has already heard from the user.
 */
export async function doubtAbout(mail: Mail, policy: Policy): Promise<SkipReason | undefined> {
  const { message, source, arrivedAt } = mail;
  if (!source) return 'too_large';
  const isJunk = objectionInHeader(mail, policy) === 'junk';
  const txt = isJunk ? onlyWithin(organisationOf(message.sender), policy.txt) : policy.txt;
  const signatures = await authenticate(message, { source, arrivedAt }, { ...policy, txt });
  if (typeof signatures !== 'string') return undefined;
  return isJunk && signatures !== 'dns_failure' ? 'junk' : signatures;
}
