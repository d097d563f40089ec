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

/** Words that end a caption, and are as short as a mailbox's first letters. */
const SHORT_WORDS = wordSet('us me uns mir ons oss nós nos noi a à an at to on op på na');

/** Whether a stylesheet that was not read may set an element apart. */
function mayBeStyled(element: Element, { page }: PageView): boolean {
  const isNamed = lineage(element, 2).some(({ attribs }) => attribs.class);
  return isNamed && page.elements('link').some(({ attribs }) => attribs.rel === 'stylesheet');
}

const styleOf = ({ parent }: AnyNode): string | undefined =>
  parent && isTag(parent) && !parent.attribs.class
    ? (parent.attribs.style ?? parent.attribs.lang)
    : undefined;

/** The letters before a tag inside a mailbox, and what is known of them. */
interface Cut {
  head: string;
  rest: string;
  /** The words before `head` in its own element. */
  phrase: string;
  mayBeStyled: boolean;
}

function endsCaption({ head, rest, phrase, mayBeStyled }: Cut): boolean {
  const followsWord = /\S $/.test(phrase);
  if (mayBeStyled && followsWord && SHORT_WORDS.has(head)) return true;
  if (LEADS_TO_ADDRESS.test(phrase) && !(mayBeStyled && head.length > 3)) return false;
  if (/[._-]$/.test(head))
    return head.endsWith('.') && (/\S \S+ $/.test(phrase) || (mayBeStyled && followsWord));
  if (/^\d+$/.test(head)) return phrase !== '';
  if (head.length < 2 || FIRST_HALVES.has(head)) return false;
  const isShouted = /^[A-Z]{3,}$/.test(head) && /^[a-z]/.test(rest);
  const isWord = /[^ -~]/.test(head) || (head.length > 3 && isRoleWord(head.toLowerCase()));
  return followsWord || isShouted || isWord || (mayBeStyled && head.length > 2);
}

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
  if (!head || !/^\p{L}./u.test(rest) || isRoleWord((head + rest).toLowerCase())) return undefined;
  // An editor cuts a word anywhere, and styles both parts alike.
  if (styleOf(last.node) && styleOf(last.node) === styleOf(previous.node)) return undefined;

  const caption = [last.node, ...lineage(last.node, 4)].find(({ prev }) => prev)?.prev ?? previous.node;
  const phrase = visible.text.slice(
    Math.min(start, Math.max(visible.offsetOf(caption), start - REACH)),
    start,
  );
  const needsHead =
    isFreeMail(domainOf(text)) && (rest.length < SHORTEST_FREE_MAILBOX || business.hasInName(head));
  const cut = { head, rest, phrase, mayBeStyled: isTag(caption) && mayBeStyled(caption, view) };
  if (!needsHead && endsCaption(cut)) return head.length;
  return /^\p{L}{4,}$/u.test(head) && !LEADS_TO_ADDRESS.test(phrase) ? 0 : undefined;
}
