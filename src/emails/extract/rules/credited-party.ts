import { type AnyNode, isTag } from 'domhandler';
import { textOf } from '../../html/page.js';
import { HEADING_TAGS } from '../../html/tags.js';
import { lineage } from '../../html/traversal.js';
import type { VisibleText } from '../../html/visible-text.js';
import { nameOf, squeeze } from '../../site/names.js';
import { domainOf } from '../address.js';
import type { PageView } from '../page-view.js';
import { type Credit, isAboutTheSite, isInFooter, isLegalPage, lastCreditIn } from './credit-context.js';
import { OWN_VOICE } from './credits.js';
import { isFreeMail } from './free-mail.js';

const LOOK_BACK = 450;
const MAX_LINES = 9;
/** On one line, a credit this far from an address is part of another statement. */
const NEAR = 140;

const SOFTWARE =
  /^ (?:wordpress|shopify|wix|squarespace|weebly|godaddy|joomla|drupal|blogger|jimdo|webflow)\b/i;
/** A further sentence, more than a label or a postal address, that leads up to the address. */
const NEW_STATEMENT = /(?:^|\p{L}{3})\. (?!Their|They|Its)\p{Lu}\p{L}*(?: [^\s\d.]+){2,20} $/u;
const LABEL_END = /^[^.]{0,30}:\s*$|^\s*$|^\p{L}{0,12} ?(?:und|&|and|et|du|der) .{0,25}$/u;
/** What stands around a link to a site's maker, where no credit leads up to it. */
const [SITE_LABEL, TRAILING] = [
  /\b(?:web|site|website): ?$/i,
  /^[ ,–-]{1,3}(?:web ?design|website)\.? ?(?:\n|$)/i,
];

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

/** Hosts, services and regulators have their own domains, and a site's software has no mailbox at all. */
function fitsFreeMail({ party, end }: Credit, text: string): boolean {
  return party === 'reviewer' || (party === 'designer' && !SOFTWARE.test(text.slice(end)));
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
  const after = visible.text.slice(offset + label.length, offset + label.length + 30);
  const name = nameOf(domainOf(address));
  const isFree = isFreeMail(domainOf(address));
  const isNamed = (words: string): boolean => !isFree && name.length > 3 && squeeze(words).includes(name);
  if (isNamed(label) && (SITE_LABEL.test(before) || TRAILING.test(after)) && isInFooter(node))
    return 'designer';

  const text = before + label;
  const credit = lastCreditIn(text);
  if (!credit || (isFree && !fitsFreeMail(credit, text))) return undefined;
  const { party } = credit;
  const between = before.slice(credit.end);
  const isLinked = label !== '' && between.trim() === '' && !/\p{L} $/u.test(text.slice(0, credit.start));
  if (!isLinked && !isAboutTheSite(credit, text, node, page)) return undefined;

  if (isNamed(between)) return party;
  // A credit ends with its link to the maker's site.
  const makersSite = party === 'designer' && linkIn(visible, from + credit.end, offset);
  if (makersSite && isInFooter(node)) return isNamed(makersSite) ? party : undefined;
  if (OWN_VOICE.test(party === 'reviewer' ? between + label : between) || between.includes('@'))
    return undefined;
  if (NEW_STATEMENT.test(between)) return undefined;
  const [restOfLine = '', ...lines] = between.split('\n');
  if (lines.length === 0) {
    // A bar or a full stop ends a footer's credit.
    const isApart =
      (isFree && /\w.*[|•·]/.test(between)) ||
      (party === 'designer' && /\p{Ll}{4}\. (?:Tel|Phone|E-?mail)/u.test(between));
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
