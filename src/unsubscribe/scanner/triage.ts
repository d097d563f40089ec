import { type Message, readMessage } from '../message/message.js';
import type { Offer } from '../message/offer.js';
import { isAllowed } from '../policy/allow-list.js';
import { mayAskToConfirm } from '../policy/confirmation-request.js';
import { subscribedAddress } from '../policy/recipient.js';
import {
  doubtAbout,
  judge,
  type Mail,
  objectionInHeader,
  type Policy,
  type Verdict,
} from '../policy/verdict.js';
import type { AllowStore } from '../store/allow-store.js';
import type { HeldList } from '../store/held-store.js';
import type { KnownList, ListStore } from '../store/list-store.js';
import type { ProcessedEmail } from '../store/scan-store.js';
import type { ListIdentity } from '../store/tables.js';
import { identifyList, type KnownLists } from '../tracker/known-lists.js';
import { transactionalKind } from '../transactional/classifier.js';
import type { Arrival } from './arrival.js';
import { answerConfirmation } from './confirmations.js';
import type { Effects } from './effects.js';
import { asFollowUp, held, heldList, record, skipped } from './records.js';

const LARGEST_LIST_MAIL = 10 * 2 ** 20;
/** Larger mail with no List-Unsubscribe is somebody's attachments. */
const LARGEST_OTHER_MAIL = 2 * 2 ** 20;

export interface TriageParts {
  policy: Policy;
  allowStore: AllowStore;
  listStore: ListStore;
  lists: KnownLists;
  effects: Effects;
  /** New lists wait for the user's choice. */
  review: boolean;
}

/** Decides what becomes of each message, and unsubscribes on the spot. */
export class Triage {
  constructor(private readonly parts: TriageParts) {}

  /** The dashboard can change the allow list while a scan runs. */
  async rereadAllowList(): Promise<void> {
    this.parts.policy.allowList = await this.parts.allowStore.entries();
  }

  /** Most bodies are never downloaded: the header settles the matter. */
  needsBody(arrival: Arrival): boolean {
    const { message, size } = arrival;
    if (!message) return false;
    if (mayAskToConfirm(message) && size <= LARGEST_OTHER_MAIL) return true;
    if (this.oldNews(arrival, message)) return false;
    if (this.listOf(message)) return size <= LARGEST_LIST_MAIL && !this.isKept(message);
    if (!message.headers.has('list-unsubscribe')) return size <= LARGEST_OTHER_MAIL;
    return size <= LARGEST_LIST_MAIL && !objectionInHeader({ ...arrival, message }, this.parts.policy);
  }

  async handle(arrival: Arrival, source?: Buffer): Promise<ProcessedEmail> {
    // Whatever a parser makes of one message, the scan goes on.
    const message = source ? await readMessage(source).catch(() => undefined) : arrival.message;
    if (!message || !arrival.message) return skipped(arrival, 'unreadable');
    const mail = { ...arrival, source, message };
    const settled = (await answerConfirmation(mail, this.parts)) ?? this.oldNews(arrival, message);
    if (settled) return settled;

    const list = this.listOf(message);
    const verdict = await this.verdictOn(mail, list).catch(() => undefined);
    if (!verdict) return skipped(arrival, 'unreadable');
    if (list && this.isKept(message)) return skipped(arrival, 'allowed');
    if (verdict.kind === 'skip') {
      if (verdict.offer) await this.hold(mail, verdict.offer, verdict.reason);
      return skipped(arrival, verdict.reason);
    }
    if (list) return this.count(arrival, list, verdict.offer);
    return verdict.offer ? this.meetList(mail, verdict.offer) : record(arrival, 'no_offer');
  }

  /** Genuine mail of a list that has not been asked to stop. It may still show that its domain keeps mailing. */
  private async meetList(mail: Arrival & Mail, offer: Offer): Promise<ProcessedEmail> {
    const { lists, effects, review } = this.parts;
    await this.rereadAllowList();
    if (this.isKept(mail.message)) return skipped(mail, 'allowed');
    const identity = this.identify(mail.message);
    const named = await this.nameEarlierList(identity);
    if (named) return this.count(mail, named, offer);
    const leftBefore = lists.leftAtDomain(identity, mail.arrivedAt);
    if (review || lists.heldSince(identity) !== undefined) {
      await this.hold(mail, offer, 'review');
      lists.noteHeld(identity, mail.arrivedAt);
      return asFollowUp(held(mail, identity), leftBefore);
    }
    const left = await effects.unsubscribe(identity, offer, mail.arrivedAt);
    lists.add(left);
    return asFollowUp(record(mail, 'acted', left), leftBefore);
  }

  private hold(mail: Mail, offer: Offer, reason: HeldList['reason']): Promise<void> {
    return this.parts.effects.hold(heldList(this.identify(mail.message), mail, offer, reason));
  }

  /** A list that was left without a List-Id takes the first that its sender shows. A second is another list's. */
  private async nameEarlierList(identity: ListIdentity): Promise<KnownList | undefined> {
    const list = this.parts.lists.unnamed(identity);
    if (!list) return undefined;
    await this.parts.effects.rename(list.id, identity.list_key);
    return this.parts.lists.rename(list, identity.list_key);
  }

  /** Mail from a list that has already been asked. */
  private async count(arrival: Arrival, list: KnownList, offer?: Offer): Promise<ProcessedEmail> {
    if (offer) await this.parts.effects.refreshOffer(list.id, offer, arrival.arrivedAt);
    if (list.unsubscribed_at !== null && arrival.arrivedAt > list.unsubscribed_at)
      return asFollowUp(record(arrival, 'follow_up', list), list);
    return asFollowUp(record(arrival, 'known', list), this.parts.lists.leftAtDomain(list, arrival.arrivedAt));
  }

  private async verdictOn(mail: Mail, list?: KnownList): Promise<Verdict> {
    const verdict = await judge(mail, this.parts.policy);
    if (verdict.offer || !list) return verdict;
    // A known list's mail counts with or without a link, but a stranger's must not get the list blamed.
    const reason = (await doubtAbout(mail, this.parts.policy)) ?? transactionalKind(mail.message);
    return reason ? { kind: 'skip', reason } : { kind: 'no_offer' };
  }

  /** The record of a message that is older than its list's request, or than what the review shows of its list. */
  private oldNews(arrival: Arrival, message: Message): ProcessedEmail | undefined {
    const list = this.listOf(message);
    if (list) return arrival.arrivedAt <= list.created_at ? record(arrival, 'known', list) : undefined;
    const identity = this.identify(message);
    return arrival.arrivedAt <= (this.parts.lists.heldSince(identity) ?? -Infinity)
      ? held(arrival, identity)
      : undefined;
  }

  private isKept({ sender }: { sender: string }): boolean {
    return isAllowed(this.parts.policy.allowList, sender);
  }

  private identify(message: Message): ListIdentity {
    return identifyList(message, this.recipientOf(message));
  }

  private listOf(message: Message): KnownList | undefined {
    return this.parts.lists.find(message, this.recipientOf(message));
  }

  private recipientOf(message: Message): string {
    return subscribedAddress(this.parts.policy.identity, message) ?? '';
  }
}
