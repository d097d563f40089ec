import { type AnyNode, isTag } from 'domhandler';
import { wordSet } from '../../../html/word-set.js';
import { domainOf, localPartOf } from '../address.js';
import type { Business } from '../business.js';
import type { Reader } from '../reader.js';
import { isFreeMail } from '../rules/free-mail.js';
import { isRoleWord } from '../rules/mailboxes.js';
import { type Spelling, spellingAt } from '../text/spelling.js';

/** Words that prose puts before "at" and a website. */
const PROSE = wordSet(`
  us me him her them it you we now here there online available found more today directly live site website
  page blog account address order book visit look based located hosted published is are was or and then out
  up back newsletter list form updates uns nous instagram twitter facebook tiktok follow anytime work works
  worked working`);
/** Words that announce an address, right before it. */
const ANNOUNCED =
  /(?:mail(?:[ -]?(?:to|an|us at|me at|address|adresse|is|at))?|courriel|correo|почта|メール|(?:write|send[^.\n]{0,30}) to|(?:contact|reach) (?:us|me) (?:at|on)|\be(?=:)|(?:contact|kontakt)(?=:))[\s:：.-]{0,4}$/i;
/** A bracketed "at", or another language's word for the sign. Prose has no use for these. */
const UNMISTAKABLE = /^[[({<«【](?!en\b).*(?:@|\w\w|[^ -~]).*[\])}>»】]$|^ (?!at )/i;
/** Providers that are no employer, shop or portal for prose to name. */
const MAIL_ONLY = /^(?:gmail|googlemail|hotmail|gmx|protonmail)\./;

/** Whether the writer meant an address. The plainer the sign for `@`, the more else must say so. */
function isMeant(
  { address, written, lead, hasSpelledDot }: Spelling,
  sign: string,
  business: Business,
): boolean {
  if (UNMISTAKABLE.test(sign)) return true;
  const [local, domain] = [localPartOf(address), domainOf(address)];
  if (PROSE.has(local) && !lead.trimEnd().endsWith(':')) return false;
  if (ANNOUNCED.test(lead) || MAIL_ONLY.test(domain)) return true;

  const [isOwn, isFree, isRole] = [business.owns(domain), isFreeMail(domain), isRoleWord(local)];
  const standsAlone = /(?:^|\n|[:(|] ?)$/.test(lead) && /^\p{Ll}/u.test(written);
  const isNoWord = /^\p{L}+[._]\p{L}{2}|\p{L}\d/u.test(local) && !/\p{Ll}\.\p{Lu}/u.test(written);
  if (hasSpelledDot) return isOwn || isFree || isRole || isNoWord || standsAlone || !/^ at $/i.test(sign);
  if (sign === ' at ') return (isOwn || isFree) && (isNoWord || (isRole && standsAlone));
  if (/^ at $/i.test(sign)) return /^\p{Ll}/u.test(written) && (isOwn || isFree || isRole);
  if (sign === '@') return isFree || isRole || (isOwn && (standsAlone || isNoWord));
  // A hyphen or a dot also joins the words of a domain, as in `stay-at-home.com`.
  return isFree || (isRole && sign.length > 1) || (isOwn && (standsAlone || !/^[-.]/.test(sign)));
}

/** A narrow column is often given a `<br>` inside its address. */
function followsLineBreak({ prev }: AnyNode): boolean {
  return !!prev && isTag(prev) && prev.name === 'br';
}

/** `info [at] acme [dot] com` in a dozen languages, and addresses with spaces in them. */
export const words: Reader = {
  method: 'words',
  *read({ visible, marks, business }) {
    for (const mark of marks) {
      const around = visible.text.slice(Math.max(0, mark.start - 1), mark.start + 2);
      const node = visible.nodeAt(mark.start);
      const isWrapped = /^\n@\S$/.test(around) && !!node && followsLineBreak(node);
      const spelling = spellingAt(visible.text, mark, business, isWrapped);
      if (!spelling || !node) continue;
      const isPlain = /^\S@\S$/.test(around) && !spelling.hasSpelledDot;
      // A space on the left alone is how a handle is written.
      const isHandle =
        /^\s@\S$/.test(around) &&
        !business.owns(domainOf(spelling.address)) &&
        !isFreeMail(domainOf(spelling.address));
      if (isPlain || isHandle || !isMeant(spelling, mark.sign, business)) continue;
      yield { node, text: spelling.address, offset: Math.max(0, mark.start - spelling.written.length) };
    }
  },
};
