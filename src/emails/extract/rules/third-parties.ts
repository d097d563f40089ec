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

function hasHeadingIn(visible: VisibleText, start: number, end: number): boolean {
  return visible
    .runsIn(start, end)
    .some(({ node }) => lineage(node, 3).some(({ name }) => HEADING_TAGS.has(name)));
}

/** Whom the words before an address introduce. The further away they stand, the more else must agree. */
function creditedParty(address: string, visible: VisibleText, offset: number): string | undefined {
  const from = Math.max(0, offset - LOOK_BACK);
  // A link's own text may be the credit.
  const ownLine = /^[^\n|@]{0,30}/.exec(visible.text.slice(offset, offset + 30))?.[0] ?? '';
  const before = visible.text.slice(from, offset);
  const credit = lastCreditIn(before + ownLine);
  if (!credit || credit.start > before.length + 8) return undefined;

  const between = before.slice(credit.end);
  const domain = domainOf(address);
  const isNamed = nameOf(domain).length > 3 && squeeze(between).includes(nameOf(domain));
  if (isNamed && !isFreeMail(domain)) return credit.party;
  if (OWN_VOICE.test(between) || between.includes('@')) return undefined;
  const lines = between.split('\n');
  if (lines.length === 1) {
    const isApart = /\w.*[|•·]/.test(between) && isFreeMail(domain);
    return !isApart && between.length <= (credit.party === 'designer' ? NEAR : LOOK_BACK)
      ? credit.party
      : undefined;
  }
  if (
    lines.length > MAX_LINES ||
    hasHeadingIn(visible, from + credit.end + (lines[0]?.length ?? 0) + 1, offset)
  )
    return undefined;
  // Below a credit stands either that party's postal address or, in a footer, the business's own.
  const isLabel = /^[^.]{0,30}:\s*$|^\s*$|^ ?(?:und|&|and|et|du|der) .{0,25}$/.test(lines[0] ?? '');
  if (isFreeMail(domain))
    return isLabel && credit.party === 'designer' && lines.length <= 4 ? credit.party : undefined;
  return isLabel || credit.party !== 'designer' ? credit.party : undefined;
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
