import { type AnyNode, isTag } from 'domhandler';
import { textOf } from '../../../html/page.js';
import { lineage, namesOf } from '../../../html/traversal.js';
import { domainOf } from '../address.js';
import type { PageView } from '../page-view.js';
import { creditedParty } from './credited-party.js';
import { institutionAt, isOfficial } from './institutions.js';

const AGENCY = /web-?(?:design|agen[ct]|studio)/;
const THEME_SHOP = /(?:^|[.-])(?:wp)?(?:themes?|templates?)[.-]|\w(?:themes|templates)[.-]/;
/** Whoever looks after a site for the business, named in the link to them or right before it. */
const WEBMASTER =
  /(?:web ?(?:master|mistress|admin|manager|team|mestre|meester|redaktion|ansvarig)|site admin|вебмастер)[^\n.@|]{0,25}$/i;
const CHAMBER = /^[\w.-]*(?:aerzte|anwalts|berater|apotheker|handwerks)kammer@/;
/** On another firm's domain this is an outside officer, or a service that the privacy policy lists. */
const PRIVACY_MAILBOX = /^(?:privacy|datenschutz\w*|data-?protection|dpo|dsb|gdpr|dsgvo|rgpd)@/;
const CREDIT_TITLE = /(?:site|design(?:ed)?|develop(?:ed|ment)) by/i;
const COMPLAINT = /(?:file|lodge|submit) an? .{0,30}complaint|complain to|discriminat|beschwerderecht/i;
const INVITATION = /\b(?:e-?mail|write to|contact|tell|send(?: it)?(?: to)?) us\b[^\n]{0,30}$/i;

const CONTAINERS: [party: string, name: RegExp][] = [
  [
    'reviewer',
    /(?:^|\s)(?:(?:user|customer|product|spr)[-_])?(?:comments?|reviews?|testimonials?|guestbook|gaestebuch|jdgm-rev)(?:[-_]{0,2}(?:list|body|content|text|author|name|item|card|entry))?(?:\s|$)|schema\.org\/(?:Review|Comment)/i,
  ],
  [
    'designer',
    /(?:^|\s)(?:(?:site|design|footer)[-_]?(?:by|credits?)[-_]link|(?:designed|powered|made|site)[-_]?by|web-?design(?:er)?|designer-credit)(?:\s|$)/i,
  ],
];
/** Threads nest deeply, so their outermost element counts from further away. */
const THREAD = /^(?:comments|disqus_thread)$/;

function containerParty(node: AnyNode): string | undefined {
  const ancestors = lineage(node, 14).filter(({ name }) => !/^(?:html|body|main)$/.test(name));
  const near = ancestors.slice(0, 6);
  const [inner, outer] = near.filter(({ name }) => /^(?:cite|footer|blockquote)$/.test(name));
  if (inner && outer?.name === 'blockquote') return 'reviewer';
  const isPost = near.some(({ name }) => name === 'li' || name === 'article');
  if (isPost && ancestors.some(({ attribs }) => THREAD.test(attribs.id ?? ''))) return 'reviewer';
  const names = near
    .map((element) => `${namesOf(element)} ${element.attribs.itemtype?.slice(0, 60) ?? ''}`)
    .join(' ');
  return CONTAINERS.find(([, name]) => name.test(names))?.[0];
}

/** Whose an address is, if its domain or its place on the page marks it as not the business's. */
export function thirdPartyOf(
  address: string,
  node: AnyNode,
  view: PageView,
  offset: number | undefined,
): string | undefined {
  const domain = domainOf(address);
  const institution = institutionAt(domain);
  if (institution) return institution;
  if (CHAMBER.test(address)) return 'regulator';
  if (
    AGENCY.test(domain) ||
    THEME_SHOP.test(domain) ||
    (isTag(node) && CREDIT_TITLE.test(node.attribs.title ?? ''))
  )
    return 'designer';
  const before = offset === undefined ? '' : view.visible.text.slice(Math.max(0, offset - 300), offset);
  const label = isTag(node) && node.name === 'a' ? textOf(node, 80).replace(/\S*@.*/s, '') : '';
  if (address.startsWith('webmaster@') || WEBMASTER.test(before + label)) return 'designer';
  if (isOfficial(domain) && COMPLAINT.test(before)) return 'regulator';
  const party = containerParty(node);
  if (party && !INVITATION.test(before)) return party;
  const credited = offset === undefined ? undefined : creditedParty(address, node, view, offset);
  return credited ?? (PRIVACY_MAILBOX.test(address) ? 'privacy_desk' : undefined);
}
