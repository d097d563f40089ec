import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { lineage } from '../../../html/traversal.js';
import { wordSet } from '../../../html/word-set.js';
import { domainOf } from '../address.js';
import type { PageView } from '../page-view.js';
import { isFreeMail } from '../rules/free-mail.js';
import { isRoleWord } from '../rules/mailboxes.js';
import type { Match } from './matches.js';

const REACH = 80;
/** Free providers give out no shorter mailbox. */
const SHORTEST_FREE_MAILBOX = 6;
/** After these the address starts, so that what follows them is its first letters. */
const LEADS_TO_ADDRESS = /(?:[:：]|mail|\b(?:at|to|on|an|à|unter|via|op|på)) $/i;
/** The first halves of double names, such as Maryann. */
const FIRST_HALVES = wordSet('mary ann anna anne marie maria jo jean john hans karl rose sue lee');

const WORD = /^\p{L}[\p{L}'-]*\p{L}\.?$/u;

/** Whether a stylesheet that was not read may set an element apart. */
function mayBeStyled(element: Element, { page }: PageView): boolean {
  const isNamed = lineage(element, 2).some(({ attribs }) => attribs.class);
  return isNamed && page.elements('link').some(({ attribs }) => attribs.rel === 'stylesheet');
}

const styleOf = ({ parent }: AnyNode): string | undefined =>
  parent && isTag(parent) && !parent.attribs.class
    ? (parent.attribs.style ?? parent.attribs.lang)
    : undefined;

/**
 * Judges a mailbox whose first letters stand in another element than the rest, as in
 * `<span>say hello</span><span>ann@…</span>`. Only a stylesheet says whether the two are one word.
 * Gives the number of letters that belong to a caption, or undefined where the mailbox's start is not in doubt.
 */
export function captionLengthOf({ text, start }: Match, at: number, view: PageView): number | undefined {
  const { visible, business } = view;
  const [previous, last] = visible.runsIn(start, at + 1).slice(-2);
  if (!previous || !last || !isText(last.node)) return undefined;
  const [head, rest] = [visible.text.slice(start, last.start), visible.text.slice(last.start, at)];
  if (!WORD.test(head) || !/^\p{L}./u.test(rest) || isRoleWord((head + rest).toLowerCase())) return undefined;
  // An editor cuts a word anywhere, and styles both parts alike.
  if (styleOf(last.node) && styleOf(last.node) === styleOf(previous.node)) return undefined;

  const caption = [last.node, ...lineage(last.node, 4)].find(({ prev }) => prev)?.prev ?? previous.node;
  const phrase = visible.text.slice(
    Math.min(start, Math.max(visible.offsetOf(caption), start - REACH)),
    start,
  );
  if (LEADS_TO_ADDRESS.test(phrase)) return undefined;
  if (head.endsWith('.')) return /\S \S+ $/.test(phrase) ? head.length : undefined;
  const isFree = isFreeMail(domainOf(text));
  if (FIRST_HALVES.has(head) || (isFree && (rest.length < SHORTEST_FREE_MAILBOX || business.hasInName(head))))
    return 0;
  const isShouted = /^[A-Z]{3,}$/.test(head) && /^[a-z]/.test(rest);
  if (/\S $/.test(phrase) || isShouted || /[^ -~]/.test(head)) return head.length;
  if (head.length <= 3) return undefined;
  return isRoleWord(head.toLowerCase()) || (isTag(caption) && mayBeStyled(caption, view)) ? head.length : 0;
}
