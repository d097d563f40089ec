import { type Message, readMessage } from '../message/message.js';
import { isAllowed } from '../policy/allow-list.js';
import { subscribedAddress } from '../policy/recipient.js';
import { doubtAbout, judge, objectionInHeader, type Policy, type Verdict } from '../policy/verdict.js';
import type { AllowStore } from '../store/allow-store.js';
import type { KnownList, ListIdentity } from '../store/list-store.js';
import type { ProcessedEmail } from '../store/scan-store.js';
import { identifyList, type KnownLists } from '../tracker/known-lists.js';
import type { Arrival } from './arrival.js';
import type { Effects } from './effects.js';
import { record, skipped } from './records.js';

const LARGEST_LIST_MAIL = 10 * 2 ** 20;
/** Larger mail with no List-Unsubscribe is somebody's attachments. */
const LARGEST_OTHER_MAIL = 2 * 2 ** 20;

/** Decides what becomes of each message, and unsubscribes on the spot. */
export class Triage {
  constructor(
    private readonly policy: Policy,
    private readonly allowStore: AllowStore,
    private readonly lists: KnownLists,
    private readonly effects: Effects,
  ) {}

  /** The dashboard can change the allow list while a scan runs. */
  async rereadAllowList(): Promise<void> {
    this.policy.allowList = await this.allowStore.entries();
  }

  /** Most bodies are never downloaded: the header settles the matter. */
  needsBody(arrival: Arrival): boolean {
    const { message, size } = arrival;
    if (!message || this.isOldNews(arrival, message)) return false;
    if (this.listOf(message)) return size <= LARGEST_LIST_MAIL && !this.isKept(message);
    if (!message.headers.has('list-unsubscribe')) return size <= LARGEST_OTHER_MAIL;
    return size <= LARGEST_LIST_MAIL && !objectionInHeader({ ...arrival, message }, this.policy);
  }

  async handle(arrival: Arrival, source?: Buffer): Promise<ProcessedEmail> {
    const { message, arrivedAt } = arrival;
    if (!message) return skipped(arrival, 'unreadable');
    const list = this.listOf(message);
    if (this.isOldNews(arrival, message)) return record(arrival, 'known', list);

    const verdict = await this.verdictOn(arrival, message, source);
    if (list) return this.isKept(message) ? skipped(arrival, 'allowed') : this.count(arrival, list, verdict);
    if (verdict.kind === 'no_offer') return record(arrival, 'no_offer');
    if (verdict.kind === 'skip') return skipped(arrival, verdict.reason);

    await this.rereadAllowList();
    if (this.isKept(message)) return skipped(arrival, 'allowed');
    const identity = identifyList(message, this.recipientOf(message));
    const named = await this.nameEarlierList(identity);
    if (named) return this.count(arrival, named, verdict);
    const left = await this.effects.unsubscribe(identity, verdict.offer, arrivedAt);
    this.lists.add(left);
    return record(arrival, 'acted', left);
  }

  /** A list that was left without a List-Id takes the first that its sender shows. A second is another list's. */
  private async nameEarlierList(identity: ListIdentity): Promise<KnownList | undefined> {
    const list = this.lists.unnamed(identity);
    if (!list) return undefined;
    await this.effects.rename(list.id, identity.list_key);
    return this.lists.rename(list, identity.list_key);
  }

  /** Mail from a list that has already been asked. */
  private async count(arrival: Arrival, list: KnownList, verdict: Verdict): Promise<ProcessedEmail> {
    if (verdict.kind === 'skip') return skipped(arrival, verdict.reason);
    if (verdict.kind === 'act') await this.effects.refreshOffer(list.id, verdict.offer, arrival.arrivedAt);
    const isFollowUp = list.unsubscribed_at !== null && arrival.arrivedAt > list.unsubscribed_at;
    return record(arrival, isFollowUp ? 'follow_up' : 'known', list);
  }

  /** Whatever a parser makes of one message, the scan goes on. */
  private async verdictOn(arrival: Arrival, header: Message, source?: Buffer): Promise<Verdict> {
    try {
      const mail = { ...arrival, source, message: source ? await readMessage(source) : header };
      const verdict = await judge(mail, this.policy);
      if (verdict.kind === 'act' || !this.listOf(header)) return verdict;
      // A known list's mail counts with or without a link, but a stranger's must not get the list blamed.
      const reason = await doubtAbout(mail, this.policy);
      return reason ? { kind: 'skip', reason } : { kind: 'no_offer' };
    } catch {
      return { kind: 'skip', reason: 'unreadable' };
    }
  }

  /** It was already in the mailbox when its list was asked to stop. */
  private isOldNews({ arrivedAt }: Arrival, message: Message): boolean {
    return arrivedAt <= (this.listOf(message)?.created_at ?? -Infinity);
  }

  private isKept({ sender }: Message): boolean {
    return isAllowed(this.policy.allowList, sender);
  }

  private listOf(message: Message): KnownList | undefined {
    return this.lists.find(message, this.recipientOf(message));
  }

  private recipientOf(message: Message): string {
    return subscribedAddress(this.policy.identity, message) ?? '';
  }
}
