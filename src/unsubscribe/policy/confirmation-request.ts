import { findBodyLinks } from '../message/body-links.js';
import { parseMailto } from '../message/mailto.js';
import type { Message } from '../message/message.js';
import { findOffer, isEmpty, type Offer } from '../message/offer.js';
import { organisationOf } from '../message/organisation.js';
import { visibleText } from '../message/visible-text.js';
import { anyOf, fold, UNSUBSCRIBE } from '../message/vocabulary.js';
import { findConfirmation } from '../methods/browser/confirmation.js';

const CONFIRM = anyOf(
  /\bconfirm(ation|a|e|er|ez|ar)?\b|\bbestatigen\b|\bbevestig\b|bekraft|potwierdz\b|\brequest\b|подтвердите|確認|确认/,
);
const LEAVING = anyOf(
  UNSUBSCRIBE,
  /unsubscription|\bremoval of|\bto leave\b|would like( \S+){0,3} removed|verlassen|entfern|\bretrait|\bquitter|\bbaja\b|rimozione|remocao/,
);
/** Mailman words a request to join and a request to leave alike, and only the body tells them apart. */
const TOKEN_SUBJECT = /\bconfirm [\da-f]{8}/;
const JOINING = /(request|confirm\w*)( \S+){0,3} (subscription|subscribe|join)\b|be added to/;
const LIST_ROBOT = /-(request|confirm|leave|uc|unsubscribe)\b[^@]*@|\+[^@]+@/;

/** Whether the subject may be that of a mail which asks "do you really want to leave?". */
export function mayAskToConfirm({ subject }: Message): boolean {
  const words = fold(subject);
  return TOKEN_SUBJECT.test(words) || (CONFIRM.test(words) && LEAVING.test(words));
}

/**
 * How to say yes to a mail that asks to confirm leaving: by a reply to the list's robot, or by its link.
 * Both must stay within `domains`, those that the request itself went to. A goodbye needs no answer.
 */
export function answerTo(message: Message, domains: string[]): Offer | undefined {
  const { headers, subject, sender, html, text = '' } = message;
  const words = visibleText(message);
  const said = fold(`${subject}. ${words.slice(0, 600)}`);
  if (!LEAVING.test(said) || JOINING.test(said) || findConfirmation(`${subject}\n${words}`)) return undefined;

  const isOurs = (addressOrHost: string): boolean => domains.includes(organisationOf(addressOrHost));
  const [robot = sender] = headers.addresses('reply-to');
  const reply = `mailto:${encodeURIComponent(robot)}?subject=${encodeURIComponent(`Re: ${subject}`)}&body=confirm`;
  const takesReply =
    (LIST_ROBOT.test(robot) || TOKEN_SUBJECT.test(subject)) &&
    /\breply|antwort|repond|respond/.test(fold(words));
  const confirming = ((html ?? text).match(/https?:\/\/[^\s<>"']+/gi) ?? []).filter((link) =>
    /confirm/i.test(link),
  );
  // Its List-Unsubscribe would only start the request again.
  const { links: restarting } = findOffer(headers, {});
  const links = [
    ...confirming.map((link) => link.replaceAll('&amp;', '&')),
    ...findBodyLinks(message),
  ].filter(
    (link) =>
      /^https?:/i.test(link) &&
      URL.canParse(link) &&
      isOurs(new URL(link).hostname) &&
      !restarting.includes(link),
  );
  const answer = {
    oneClick: null,
    mailto: takesReply && isOurs(robot) && parseMailto(reply) ? reply : null,
    links: links.slice(0, 1),
  };
  return isEmpty(answer) ? undefined : answer;
}
