import type { AnyNode } from 'domhandler';
import { parse } from 'tldts';
import { lineage, namesOf } from '../../html/traversal.js';
import type { VisibleText } from '../../html/visible-text.js';
import { SERVICES } from '../../site/platforms.js';
import { domainOf } from '../address.js';
import { creditedParty } from './credited-party.js';

const REGULATOR =
  /(?:^|[.-])(?:datenschutz\.[\w-]+\.de|(?:ldi|lfd|lfdi|lda|bfdi|tlfdi)\.[\w.-]*de|ihk|hwk|\w*(?:aerzte|anwalts)kammer|\w*schlicht(?:er|ung)\w*|\w*ombuds\w*)(?:[.-]|$)|^(?:cnil\.fr|ico\.org\.uk|(?:pec\.)?gpdp\.it|garanteprivacy\.it|aepd\.es|agpd\.es|uodo\.gov\.pl|dsb\.gv\.at|edoeb\.admin\.ch|dataprotection\.ie|cnpd\.pt|apd-gba\.be|autoriteitpersoonsgegevens\.nl|datatilsynet\.\w+|imy\.se|naih\.hu)$/;

const AGENCY = /web-?(?:design|agen[ct]|studio)/;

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

/** Whose an address is, if its domain or its place on the page marks it as not the business's. */
export function thirdPartyOf(
  address: string,
  node: AnyNode,
  visible: VisibleText,
  offset: number | undefined,
): string | undefined {
  const domain = domainOf(address);
  if (SERVICES.has(parse(domain).domainWithoutSuffix ?? '')) return 'platform';
  if (REGULATOR.test(domain)) return 'regulator';
  if (AGENCY.test(domain)) return 'designer';
  const [inner, outer] = lineage(node, 6).filter(({ name }) => /^(?:cite|footer|blockquote)$/.test(name));
  if (inner && outer?.name === 'blockquote') return 'reviewer';
  const names = lineage(node, 6)
    .filter(({ name }) => !/^(?:html|body|main)$/.test(name))
    .map((element) => `${namesOf(element)} ${element.attribs.itemtype?.slice(0, 60) ?? ''}`)
    .join(' ');
  const party = CONTAINERS.find(([, name]) => name.test(names))?.[0];
  return party ?? (offset === undefined ? undefined : creditedParty(address, node, visible, offset));
}
