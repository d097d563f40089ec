import { cameThroughAlias, switchesAliasOff } from '../message/alias-relay.js';
import { findBodyLinks } from '../message/body-links.js';
import type { Message } from '../message/message.js';
import { visibleText } from '../message/visible-text.js';
import { fold } from '../message/vocabulary.js';
import { BODY_SIGNS } from './body-signs.js';
import { EDITORIAL, isCampaign, SALES_PHRASES, SALES_TALK } from './marketing-signs.js';
import { senderRole } from './sender-roles.js';
import { EVENT, EXACT_AMOUNT, NOUNS, REFERENCE, SURE_PHRASES, type Topic, YOUR } from './topics.js';

export type TransactionalKind = Topic | 'alias';

/** Evidence that a message is transactional, or with negative points that it is marketing. */
interface Sign {
  points: number;
  topic?: Topic;
}

const ENOUGH_POINTS = 3.5;
const OPENING_LENGTH = 500;

/** The schema.org types that senders add for mail programs to read. */
const MARKUP: Record<string, Topic> = {
  ParcelDelivery: 'delivery',
  Invoice: 'billing',
  Order: 'order',
  Reservation: 'appointment',
};

const when = (holds: boolean, points: number, topic?: Topic): Sign[] => (holds ? [{ points, topic }] : []);

function topicIn(text: string, patterns: Record<Topic, RegExp>): Topic | undefined {
  return (Object.keys(patterns) as Topic[]).find((topic) => patterns[topic].test(text));
}

/** "Order" says little, "your order" more, and "your order 4711 has arrived" enough. */
function subjectSigns(subject: string): Sign[] {
  const [sure, noun] = [topicIn(subject, SURE_PHRASES), topicIn(subject, NOUNS)];
  const hasReference = REFERENCE.test(subject) || (noun === 'billing' && EXACT_AMOUNT.test(subject));
  const details = (YOUR.test(subject) ? 1 : 0) + (EVENT.test(subject) ? 2.5 : 0) + (hasReference ? 2.5 : 0);
  const about = sure
    ? { points: 5 + Math.min(details, 1), topic: sure }
    : { points: noun ? Math.min(1.5 + details, 6) : details / 3, topic: noun };
  // An order's subject may quote a product's name, sales talk and all.
  const ownWords = subject.replace(/["“„«].*["”“»]/, ' ');
  return [
    about,
    ...when(SALES_TALK.test(ownWords), -4),
    ...when(EDITORIAL.test(ownWords), -2.5),
    ...when(!sure && /[?？]/.test(ownWords), -2),
  ];
}

function senderSigns(message: Message): Sign[] {
  const role = senderRole(message);
  if (role === 'marketing') return [{ points: -1 }];
  if (role === 'automatic') return [{ points: 0.5 }];
  return when(role !== undefined, 2, role);
}

function headerSigns({ headers }: Message): Sign[] {
  return [
    ...when(headers.has('x-list-administrivia'), 6, 'service'),
    ...when(isCampaign(headers), -1.5),
    ...when(headers.has('list-id') || /bulk|list/i.test(headers.lowest('precedence') ?? ''), -0.5),
    ...when(/^auto-/i.test(headers.lowest('auto-submitted') ?? ''), 0.5),
  ];
}

/** A notice comes to the point at once, in any language: your, a thing, and what became of it. */
function openingSigns(text: string): Sign[] {
  const topic = text
    .slice(0, OPENING_LENGTH)
    .split(/[.!?。] |。/)
    .filter((sentence) => YOUR.test(sentence) && EVENT.test(sentence) && !SALES_TALK.test(sentence))
    .map((sentence) => topicIn(sentence, NOUNS))
    .find(Boolean);
  return when(topic !== undefined, 1, topic);
}

function bodySigns(message: Message): Sign[] {
  const text = fold(visibleText(message));
  const type = /(?:"@type"\s*:\s*"|schema\.org\/)\w{0,12}?(ParcelDelivery|Invoice|Order|Reservation)"/.exec(
    message.html ?? '',
  )?.[1];
  const found = BODY_SIGNS.filter(([, pattern]) => pattern.test(text)).slice(0, 3);
  return [
    ...when(type !== undefined, 5, MARKUP[type ?? '']),
    ...found.map(([topic]) => ({ points: 2, topic })),
    ...openingSigns(text),
    ...when(message.attachmentTypes.includes('application/pdf'), 1.5, 'billing'),
    ...when(message.attachmentTypes.includes('text/calendar'), 2, 'appointment'),
    ...when(SALES_PHRASES.filter((phrase) => phrase.test(text)).length > 1, -1.5),
  ];
}

/** The law makes marketing offer a way out. An alias relay's own way out does not count. */
function offersWayOut(message: Message): boolean {
  const { headers } = message;
  return (
    (headers.has('list-unsubscribe') && !switchesAliasOff(headers)) ||
    headers.has('x-simplelogin-original-list-unsubscribe') ||
    findBodyLinks(message).length > 0
  );
}

/**
 * The kind of transactional mail that a message is, or nothing for any other mail. No one sign decides:
 * marketing says "your order" too, and receipts come with one-click headers and an advertisement.
 */
export function transactionalKind(message: Message): TransactionalKind | undefined {
  const hasWayOut = offersWayOut(message);
  if (!hasWayOut && cameThroughAlias(message.headers)) return 'alias';
  const signs = [
    ...subjectSigns(fold(message.subject.slice(0, 300))),
    ...bodySigns(message),
    ...senderSigns(message),
    ...headerSigns(message),
    ...when(!hasWayOut, 2),
  ];
  if (signs.reduce((sum, { points }) => sum + points, 0) < ENOUGH_POINTS) return undefined;
  return signs.find(({ topic }) => topic)?.topic ?? 'service';
}
