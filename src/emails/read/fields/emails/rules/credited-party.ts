import { type AnyNode, isTag } from 'domhandler';
import { textOf } from '../../../html/page.js';
import { HEADING_TAGS } from '../../../html/tags.js';
import { lineage } from '../../../html/traversal.js';
import type { VisibleText } from '../../../html/visible-text.js';
import { nameOf, squeeze } from '../../../../site/names.js';
import { domainOf } from '../address.js';
import type { PageView } from '../page-view.js';
import {
  type Credit,
  hasOtherSubject,
  isAboutTheSite,
  isInFooter,
  isLegalPage,
  lastCreditIn,
} from './credit-context.js';
import { OWN_VOICE } from './credits.js';
import { isFreeMail } from './free-mail.js';

const LOOK_BACK = 450;
const MAX_LINES = 9;
/** On one line, a credit this far from an address is part of another statement. */
const NEAR = 140;

const SOFTWARE =
  /^ (?:wordpress|shopify|wix|squarespace|weebly|godaddy|joomla|drupal|blogger|jimdo|webflow)\b/i;
/** A further sentence, more than a label or a postal address, that leads up to the address. */
const NEW_STATEMENT =
  /(?:^|\p{L}{3})\. (?!Their|They|Its|.*\b(?:company|provider|them)\b)\p{Lu}\p{L}*(?: [^\s\d.]+){2,20} $/u;
const BAR = /\w.*[|•·]/;
const LABEL_END = /^[^.]{0,30}:\s*$|^\s*$|^\p{L}{0,12} ?(?:und|&|and|et|du|der) .{0,25}$/u;

function isWithin(
  visible: VisibleText,
  start: number,
  end: number,
  isWanted: (tag: string) => boolean,
): boolean {
  return visible.runsIn(start, end).some(({ node }) => lineage(node, 3).some(({ name }) => isWanted(name)));
}

function linkIn(visible: VisibleText, start: number, end: number): string | undefined {
  return visible
    .runsIn(start, Math.min(end, start + 30))
    .flatMap(({ node }) => lineage(node, 3))
    .find(({ name, attribs }) => name === 'a' && attribs.href?.startsWith('http'))?.attribs.href;
}

/** Hosts and regulators have their own domains, and a site's software has no mailbox at all. */
function fitsFreeMail(credit: Credit, text: string): boolean {
  if (credit.party !== 'designer') return credit.party === 'reviewer';
  return !hasOtherSubject(credit, text) && !SOFTWARE.test(text.slice(credit.end));
}

/** Whom the words before an address introduce. The further away they stand, the more else must agree. */
export function creditedParty(
  address: string,
  node: AnyNode,
  { visible, page }: PageView,
  offset: number,
): string | undefined {
  const from = Math.max(0, offset - LOOK_BACK);
  const before = visible.text.slice(from, offset);
  // A link's own text may be the credit.
  const label = isTag(node) && node.name === 'a' ? textOf(node, 60).replace(/\S*@.*/s, '') : '';
  const name = nameOf(domainOf(address));
  const isFree = isFreeMail(domainOf(address));
  const isNamed = (words: string): boolean => !isFree && name.length > 3 && squeeze(words).includes(name);

  const text = before + label;
  const credit = lastCreditIn(text);
  if (!credit || (isFree && !fitsFreeMail(credit, text))) return undefined;
  const { party } = credit;
  const between = before.slice(credit.end);
  const hasMovedOn = party !== 'regulator' && NEW_STATEMENT.test(between);
  // Once the text has moved on, an earlier address at the same domain names nobody.
  if (isNamed(hasMovedOn ? between.replace(/@\S+/g, '') : between.trim() || label)) return party;
  const isLinked = label !== '' && between.trim() === '' && !/\p{L} $/u.test(text.slice(0, credit.start));
  if (!isLinked && !isAboutTheSite(credit, text, node, page)) return undefined;

  // A credit ends with its link to the maker's site and a bar.
  const makersSite = party === 'designer' && BAR.test(between) && linkIn(visible, from + credit.end, offset);
  if (makersSite && isInFooter(node)) return isNamed(makersSite) ? party : undefined;
  if (OWN_VOICE.test(party === 'reviewer' ? between + label : between) || between.includes('@'))
    return undefined;
  if (hasMovedOn) return undefined;
  const [restOfLine = '', ...lines] = between.split('\n');
  if (lines.length === 0) {
    const isApart = isFree && BAR.test(between);
    return isApart || (party === 'designer' && between.length > NEAR) ? undefined : party;
  }
  // In an imprint a freelancer gives a postal address, as a firm does.
  const isPrivate = isFree && !(/\n\d{4,5} \p{Lu}/u.test(between) && isLegalPage(page));
  if (lines.length > (isPrivate ? 3 : MAX_LINES) || (isPrivate && !restOfLine.includes(':')))
    return undefined;
  // A link that says "Web design" or "Hosting" is an item of a menu.
  if (isWithin(visible, from + credit.start, from + credit.end, (tag) => tag === 'a')) return undefined;
  if (isWithin(visible, from + credit.end + restOfLine.length + 1, offset, (tag) => HEADING_TAGS.has(tag)))
    return undefined;
  // A member names its chamber and goes on with its own details, unless the chamber's postal address follows.
  if (/mitglied (?:der|in der) \S*$/i.test(text.slice(0, credit.start)) && !/\d{4,5} \p{Lu}/u.test(between))
    return undefined;
  // Below a label stands that party's postal address. Below a footer's credit, the business's own may follow.
  return LABEL_END.test(restOfLine) || (!isFree && party !== 'designer') ? party : undefined;
}
