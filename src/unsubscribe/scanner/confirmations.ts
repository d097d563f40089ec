import { DAY_MS, HOUR_MS } from '../durations.js';
import { parseMailto } from '../message/mailto.js';
import type { Message } from '../message/message.js';
import { type Offer, offerSchema } from '../message/offer.js';
import { organisationOf } from '../message/organisation.js';
import { isAllowed } from '../policy/allow-list.js';
import { answerTo, mayAskToConfirm } from '../policy/confirmation-request.js';
import { subscribedAddress } from '../policy/recipient.js';
import { doubtAbout, type Mail, type Policy } from '../policy/verdict.js';
import type { ListStore } from '../store/list-store.js';
import type { ProcessedEmail } from '../store/scan-store.js';
import type { SenderTrackingRow } from '../store/tables.js';
import { identifyList, isUnnamed, type KnownLists } from '../tracker/known-lists.js';
import type { Arrival } from './arrival.js';
import type { Effects } from './effects.js';
import { record, skipped } from './records.js';

/** As long as Mailman keeps a request open. */
const OPEN_MS = 3 * DAY_MS;
/** The mail server's clock may be behind this machine's. */
const CLOCK_SLACK_MS = HOUR_MS / 12;

function domainsOf({ domain, offer }: SenderTrackingRow): string[] {
  const { mailto, links } = offerSchema.parse(JSON.parse(offer));
  const targets = [parseMailto(mailto ?? '')?.to ?? domain, ...links.map((link) => new URL(link).hostname)];
  return [domain, ...targets.map(organisationOf)];
}

/**
 * The list whose request caused a confirmation mail, and the answer. Anybody can make a list send one, so
 * it must follow a request of ours that has had no answer, and must not name another list.
 */
async function findRequest(
  lists: ListStore,
  message: Message,
  { recipient, arrivedAt }: { recipient: string; arrivedAt: number },
): Promise<{ list: SenderTrackingRow; answer: Offer } | undefined> {
  const asked = (await lists.askedBetween(arrivedAt - OPEN_MS, arrivedAt + CLOCK_SLACK_MS)).filter(
    (list) => list.recipient === recipient && domainsOf(list).includes(organisationOf(message.sender)),
  );
  const isNamed = (list: SenderTrackingRow): boolean =>
    list.list_key === identifyList({ ...message, sender: list.sender }, recipient).list_key;
  const open = asked.filter((list) => !message.headers.has('list-id') || isUnnamed(list));
  const list =
    (message.headers.has('list-id') ? asked.find(isNamed) : undefined) ??
    open.find(({ sender }) => sender === message.sender) ??
    open[0];
  const answer = list && answerTo(message, domainsOf(list));
  return answer && { list, answer };
}

/** Answers a message that asks to confirm a request of ours. Any other message gets no record here. */
export async function answerConfirmation(
  mail: Arrival & Mail,
  {
    listStore,
    policy,
    lists,
    effects,
  }: { listStore: ListStore; policy: Policy; lists: KnownLists; effects: Effects },
): Promise<ProcessedEmail | undefined> {
  const { message, source, arrivedAt } = mail;
  if (!source || !mayAskToConfirm(message)) return undefined;
  const recipient = subscribedAddress(policy.identity, message) ?? '';
  const request = await findRequest(listStore, message, { recipient, arrivedAt });
  if (!request) return undefined;
  if (isAllowed(policy.allowList, request.list.sender)) return skipped(mail, 'allowed');
  const doubt = await doubtAbout(mail, policy).catch(() => 'unreadable' as const);
  if (doubt) return skipped(mail, doubt);
  lists.add(await effects.confirm(request.list, request.answer));
  return record(mail, 'known', request.list);
}
