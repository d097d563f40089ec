import { domainOf, isMailDomain, localPartOf } from '../address.js';
import type { Business } from '../business.js';
import type { Reader } from '../reader.js';
import { isFreeMail } from '../rules/free-mail.js';
import { isRoleWord } from '../rules/mailboxes.js';
import { DOT_WORDS, type Mark } from '../text/marks.js';
import { matchAt } from '../text/matches.js';
import { wordSet } from '../../html/word-set.js';

const REACH = 120;
const FENCED_DOT = new RegExp(
  ` ?(?:[[({<«]{1,2} ?(?:${DOT_WORDS}|\\.) ?[\\])}>»]{1,2}|[-_*/|#=~+]dot[-_*/|#=~+]) ?`,
  'gi',
);
const BARE_DOT = new RegExp(
  ` (?:${DOT_WORDS}|\\.) |(?<=\\w)(?:\\. | \\.)(?=(?:com|net|org|de|fr|nl|ch|pl|ru|co\\.uk)(?![\\w' ]))`,
  'gi',
);

/** Words that prose puts before "at" and a website. */
const PROSE =
  wordSet(`us me him her them it you we now here there online available found more today directly live site
  website page blog account address order book visit look based located hosted published is are was or and out up back
  uns nous instagram twitter facebook tiktok follow anytime work works working`);
/** Words that announce an address, right before it. */
const ANNOUNCED =
  /(?:mail(?:[ -]?(?:to|an|us at|me at|address|adresse|is|at))?|courriel|correo|почта|メール|(?:write|send[^.\n]{0,30}) to|(?:contact|reach) (?:us|me) (?:at|on)|\be\b|(?:contact|kontakt)(?=:))[\s:：.-]{0,4}$/i;

interface Spelling {
  address: string;
  /** The text that leads up to it. */
  lead: string;
  hasSpelledDot: boolean;
}

function spell(text: string, { start, sign }: Mark, business: Business): Spelling | undefined {
  const rawRight = text.slice(start + sign.length, start + sign.length + REACH).replace(/^ /, '');
  const fenced = rawRight.replace(FENCED_DOT, '.');
  // A word such as "point" is a dot only where the domain would be incomplete without it.
  const needsBareDots = !isMailDomain(/^[\p{L}\d.-]*[\p{L}\d]/u.exec(fenced)?.[0] ?? '');
  const right = needsBareDots ? fenced.replace(BARE_DOT, '.') : fenced;
  const fencedLeft = text
    .slice(Math.max(0, start - REACH), start)
    .replace(/ $/, '')
    .replace(FENCED_DOT, '.');
  const left = needsBareDots ? fencedLeft.replace(BARE_DOT, '.') : fencedLeft.replace(/ (?:dot|DOT) /g, '.');
  const match = matchAt(`${left}@${right}`, left.length, business);
  if (!match || match.flaw || /^www\./.test(domainOf(match.text))) return undefined;
  const hasSpelledDot = !rawRight.toLowerCase().startsWith(domainOf(match.text));
  return { address: match.text, lead: left.slice(0, match.start), hasSpelledDot };
}

/** Whether the writer meant an address. The plainer the sign for `@`, the more else must say so. */
function isMeant(
  { address, lead, hasSpelledDot }: Spelling,
  sign: string,
  spacing: string,
  business: Business,
): boolean {
  const [local, domain] = [localPartOf(address), domainOf(address)];
  if (/^[^\w ].*(?:@|\w\w|[^\p{ASCII}]).*[\])}>»]$|^ (?!at )/iu.test(sign)) return true;
  const isAnnounced = ANNOUNCED.test(lead);
  if (PROSE.has(local) && !(isAnnounced && /:\s*$/.test(lead) && hasSpelledDot)) return false;
  if (hasSpelledDot || isAnnounced || isFreeMail(domain)) return true;
  const isOwn = business.owns(domain);
  if (sign === ' at ')
    return isOwn && (/^[a-z]+\.[a-z]{3,}$/.test(local) || (isRoleWord(local) && /(?:^|\n|: ?)$/.test(lead)));
  if (sign === ' AT ') return /[a-z]/.test(spacing) && (isOwn || isRoleWord(local));
  if (sign !== '@') return isRoleWord(local) || (isOwn && !/^[-.]/.test(sign));
  // A space on the left alone is how a handle is written.
  if (/^.* @\S/s.test(spacing)) return isOwn && isRoleWord(local);
  return (
    isRoleWord(local) ||
    (isOwn && /[a-z] ?@/.test(spacing) && /(?:^|\n|: ?)$/.test(lead)) ||
    (isOwn && local.includes('.'))
  );
}

/** `info [at] acme [dot] com` in a dozen languages, and addresses with spaces in them. */
export const words: Reader = {
  method: 'words',
  *read({ visible, marks, business }) {
    for (const mark of marks) {
      const { start, sign } = mark;
      const spelling = spell(visible.text, mark, business);
      const node = visible.nodeAt(start);
      if (!spelling || !node) continue;
      const spacing = visible.text.slice(Math.max(0, start - 2), start + sign.length + 1);
      const isPlain = sign === '@' && !/ @|@ /.test(spacing) && !spelling.hasSpelledDot;
      if (isPlain || !isMeant(spelling, sign, spacing, business)) continue;
      yield {
        node,
        text: spelling.address,
        offset: Math.max(0, start - localPartOf(spelling.address).length),
      };
    }
  },
};
