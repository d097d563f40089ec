import type { AnyNode } from 'domhandler';
import { parse } from 'tldts';
import { HEADING_TAGS } from '../../html/tags.js';
import { lineage, namesOf } from '../../html/traversal.js';
import type { VisibleText } from '../../html/visible-text.js';
import { wordSet } from '../../html/word-set.js';
import { domainOf } from '../address.js';
import { nameOf, squeeze } from '../business.js';
import { CREDITS, OWN_VOICE } from './credits.js';
import { isFreeMail } from './free-mail.js';

/** Hosts, site builders and services whose support address comes with their product. */
const PLATFORMS =
  wordSet(`wix squarespace weebly jimdo godaddy shopify webflow wordpress automattic webnode site123 strikingly
  ionos 1und1 1and1 strato hetzner hosteurope ovh ovhcloud o2switch gandi infomaniak hostpoint hostinger bluehost hostgator
  siteground namecheap dreamhost all-inkl aruba cloudflare vercel netlify mailchimp hubspot cookiebot usercentrics iubenda
  onetrust paypal stripe klarna google facebook fb`);
const REGULATOR =
  /(?:^|[.-])(?:datenschutz\.[\w-]+\.de|(?:ldi|lfd|lfdi|lda|bfdi|tlfdi)\.[\w.-]*de|ihk|hwk|\w*(?:aerzte|anwalts)kammer|\w*schlicht(?:er|ung)\w*|\w*ombuds\w*)(?:[.-]|$)|^(?:cnil\.fr|ico\.org\.uk|(?:pec\.)?gpdp\.it|garanteprivacy\.it|aepd\.es|agpd\.es|uodo\.gov\.pl|dsb\.gv\.at|edoeb\.admin\.ch|dataprotection\.ie|cnpd\.pt|apd-gba\.be|autoriteitpersoonsgegevens\.nl|datatilsynet\.\w+|imy\.se|naih\.hu)$/;

const CONTAINERS: [party: string, name: RegExp][] = [
  [
    'reviewer',
    /(?:^|\s)(?:(?:user|customer|product)[-_])?(?:comments?|reviews?|testimonials?|guestbook|gaestebuch)(?:[-_]{0,2}(?:list|body|content|text|author|item|card|entry))?(?:\s|$)|schema\.org\/(?:Review|Comment)/i,
  ],
  [
    'designer',
    /(?:^|\s)(?:(?:site|design|footer)[-_]?(?:by|credits?)[-_]link|(?:designed|powered|made|site)[-_]?by|web-?design(?:er)?|designer-credit)(?:\s|$)/i,
  ],
];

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

function lastCreditIn(text: string, latestStart: number): Credit | undefined {
  return Object.entries(CREDITS)
    .flatMap(([party, pattern]) =>
      [...text.matchAll(pattern)].map(({ 0: words, index }) => ({
        party,
        start: index,
        end: index + words.length,
      })),
    )
    .filter(({ start }) => start <= latestStart)
    .sort((a, b) => a.end - b.end)
    .at(-1);
}

function hasHeadingIn(visible: VisibleText, start: number, end: number): boolean {
  return visible
    .runsIn(start, end)
    .some(({ node }) => lineage(node, 3).some(({ name }) => HEADING_TAGS.has(name)));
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
function creditedParty(address: string, visible: VisibleText, offset: number): string | undefined {
  const from = Math.max(0, offset - LOOK_BACK);
  const before = visible.text.slice(from, offset);
  // A link's own text may be the credit.
  const text = before + (/^[^\n|@]*/.exec(visible.text.slice(offset, offset + 30))?.[0] ?? '');
  const credit = lastCreditIn(text, before.length);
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
  if (lines.length > (isFree ? 3 : MAX_LINES)) return undefined;
  if (hasHeadingIn(visible, from + credit.end + restOfLine.length + 1, offset)) return undefined;
  // Below a label stands that party's postal address. Below a footer's credit, the business's own may follow.
  return LABEL_END.test(restOfLine) || (!isFree && party !== 'designer') ? party : undefined;
}

/** Whose an address is, if its domain or its place on the page marks it as not the business's. */
export function thirdPartyOf(
  address: string,
  node: AnyNode,
  visible: VisibleText,
  offset: number | undefined,
): string | undefined {
  const domain = domainOf(address);
  if (PLATFORMS.has(parse(domain).domainWithoutSuffix ?? '')) return 'platform';
  if (REGULATOR.test(domain)) return 'regulator';
  const names = lineage(node, 6)
    .filter(({ name }) => !/^(?:html|body|main)$/.test(name))
    .map((element) => `${namesOf(element)} ${element.attribs.itemtype?.slice(0, 60) ?? ''}`)
    .join(' ');
  const party = CONTAINERS.find(([, name]) => name.test(names))?.[0];
  return party ?? (offset === undefined ? undefined : creditedParty(address, visible, offset));
}
