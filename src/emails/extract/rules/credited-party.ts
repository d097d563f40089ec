import { type AnyNode, isTag } from 'domhandler';
import { textOf } from '../../html/page.js';
import { HEADING_TAGS } from '../../html/tags.js';
import { lineage } from '../../html/traversal.js';
import type { VisibleText } from '../../html/visible-text.js';
import { domainOf } from '../address.js';
import { nameOf, squeeze } from '../../site/names.js';
import { CREDITS, OWN_VOICE } from './credits.js';
import { isFreeMail } from './free-mail.js';

const LOOK_BACK = 450;
const MAX_LINES = 9;
/** On one line, a credit this far from an address is part of another statement. */
const NEAR = 140;

const A_WEBSITE = /(?:site|page|theme|seite|sito|sitio|web)(?: \p{L}+){0,2} $/iu;
const LABEL_END = /^[^.]{0,30}:\s*$|^\s*$|^ ?(?:und|&|and|et|du|der) .{0,25}$/;

interface Credit {
  party: string;
  start: number;
  end: number;
}

function lastCreditIn(text: string): Credit | undefined {
  return Object.entries(CREDITS)
    .flatMap(([party, pattern]) =>
      [...text.matchAll(pattern)].map(({ 0: words, index }) => ({
        party,
        start: index,
        end: index + words.length,
      })),
    )
    .sort((a, b) => a.end - b.end)
    .at(-1);
}

function isWithin(
  visible: VisibleText,
  start: number,
  end: number,
  isWanted: (tag: string) => boolean,
): boolean {
  return visible.runsIn(start, end).some(({ node }) => lineage(node, 3).some(({ name }) => isWanted(name)));
}

/** Hosts and regulators have their own domains, and cakes too are "designed by" someone. */
function fitsFreeMail({ party, start }: Credit, text: string): boolean {
  const hasOtherSubject =
    /^\p{Ll}/u.test(text.slice(start)) &&
    /\p{L} $/u.test(text.slice(0, start)) &&
    !A_WEBSITE.test(text.slice(0, start));
  return party === 'reviewer' || (party === 'designer' && !hasOtherSubject);
}

/** Whom the words before an address introduce. The further away they stand, the more else must agree. */
export function creditedParty(
  address: string,
  node: AnyNode,
  visible: VisibleText,
  offset: number,
): string | undefined {
  const from = Math.max(0, offset - LOOK_BACK);
  const before = visible.text.slice(from, offset);
  // A link's own text may be the credit.
  const label = isTag(node) && node.name === 'a' ? textOf(node, 60).replace(/\S*@.*/s, '') : '';
  const text = before + label;
  const credit = lastCreditIn(text);
  const isFree = isFreeMail(domainOf(address));
  if (!credit || (isFree && !fitsFreeMail(credit, text))) return undefined;

  const { party } = credit;
  const between = before.slice(credit.end);
  const name = nameOf(domainOf(address));
  if (!isFree && name.length > 3 && squeeze(between).includes(name)) return party;
  if (OWN_VOICE.test(between) || between.includes('@')) return undefined;
  const [restOfLine = '', ...lines] = between.split('\n');
  if (lines.length === 0) {
    const isApart = isFree && /\w.*[|•·]/.test(between);
    return isApart || (party === 'designer' && between.length > NEAR) ? undefined : party;
  }
  if (lines.length > (isFree ? 3 : MAX_LINES) || (isFree && !restOfLine.includes(':'))) return undefined;
  // A link that says "Web design" or "Hosting" is an item of a menu.
  if (isWithin(visible, from + credit.start, from + credit.end, (name) => name === 'a')) return undefined;
  if (isWithin(visible, from + credit.end + restOfLine.length + 1, offset, (name) => HEADING_TAGS.has(name)))
    return undefined;
  // Below a label stands that party's postal address. Below a footer's credit, the business's own may follow.
  return LABEL_END.test(restOfLine) || (!isFree && party !== 'designer') ? party : undefined;
}
