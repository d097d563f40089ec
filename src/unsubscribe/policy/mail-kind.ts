import { decodeWords } from 'postal-mime';
import type { HeaderFields, Message } from '../message/message.js';
import type { Offer } from '../message/offer.js';
import { organisationOf } from '../message/organisation.js';
import { anyOf, fold } from '../message/vocabulary.js';

const FORWARD_PREFIX = /^(\[[^\]]*\] ?)?\[?(fwd?|wg|tr|rv|enc|doorst|vb|vs|pd|пересл|转发|轉寄|転送) ?:/;
const QUOTED_MAIL = anyOf(
  /-- ?(forwarded|original) message|begin forwarded message|weitergeleitete nachricht|message transfere/,
  /mensaje reenviado|messaggio inoltrato|doorgestuurd bericht|mensagem encaminhada/,
  /gmail_quote|divrplyfwdmsg|moz-forward-container|<blockquote type="?cite/,
);
const ROBOT_NAME =
  /^(no-?reply|do-?not-?reply|newsletter|marketing|promotion|(news|offers|deals|promos?|updates|mailer|digest)(?![a-z]))/;

export function isMarkedAsSpam(headers: HeaderFields): boolean {
  return ['x-spam-flag', 'x-spam-status', 'x-spam'].some((name) =>
    headers.all(name).some((value) => /^(yes|true)\b/i.test(value)),
  );
}

/** A list that its members write to. Newsletter platforms put only a web address in List-Post; Google Groups puts both. */
export function isDiscussion(headers: HeaderFields): boolean {
  const post = headers.lowest('list-post');
  if (post !== undefined)
    return decodeWords(post)
      .replace(/https?:[^\s<>,]*/gi, '')
      .includes('@');
  if (headers.has('mailing-list') || headers.has('x-mailing-list')) return true;
  // Mailman marks announcements with X-BeenThere too. In a discussion, members answer each other through the list.
  const [list] = headers.addresses('x-beenthere');
  if (!list) return false;
  const repliesGoToList =
    headers.addresses('reply-to').includes(list) && !headers.addresses('from').includes(list);
  return repliesGoToList || headers.has('in-reply-to');
}

/** Signs that a program sent this to many, or that the link is the sender's own. */
function isBulk({ headers, sender }: Message, { links, mailto }: Offer): boolean {
  const hosts = [...links.map((link) => new URL(link).hostname), mailto?.split('?')[0] ?? ''];
  return (
    headers.has('list-id') ||
    /bulk|list/i.test(headers.lowest('precedence') ?? '') ||
    ROBOT_NAME.test(sender) ||
    headers.addresses('return-path').some((path) => /^(?!srs\d|prvs=).*(bounce|[\da-f]{12})/.test(path)) ||
    hosts.some((host) => organisationOf(host) === organisationOf(sender))
  );
}

/** Mail whose link would end somebody else's subscription. Mail programs drop List-Unsubscribe when they forward. */
export function isForwarded(message: Message, offer: Offer): boolean {
  const { headers, subject, html = '', text = '' } = message;
  if (headers.has('resent-from') || FORWARD_PREFIX.test(fold(subject))) return true;
  if (headers.has('list-unsubscribe')) return false;
  const isReply = headers.has('in-reply-to') || headers.has('references');
  return isReply || QUOTED_MAIL.test(fold(html + text)) || !isBulk(message, offer);
}
