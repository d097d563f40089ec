import { type AnyNode, isTag } from 'domhandler';
import { lineage, namesOf } from '../../html/traversal.js';
import { domainOf } from '../address.js';
import type { PageView } from '../page-view.js';
import { creditedParty } from './credited-party.js';
import { isFreeMail } from './free-mail.js';
import { institutionAt, isOfficial } from './institutions.js';

const AGENCY = /web-?(?:design|agen[ct]|studio)/;
const CHAMBER = /^[\w.-]*(?:aerzte|anwalts|berater|apotheker|handwerks)kammer@/;
const CREDIT_TITLE = /web ?(?:site )?(?:design|development)|(?:site|designed|developed) by/i;
const COMPLAINT =
  /(?:file|lodge|submit) an? .{0,30}complaint|complain to|discriminat|equal opportunity|beschwerderecht/i;
const INVITATION = /\b(?:e-?mail|write to|contact|tell|send(?: it)?(?: to)?) us\b[^\n]{0,30}$/i;

const CONTAINERS: [party: string, name: RegExp][] = [
  [
    'reviewer',
    /(?:^|\s)(?:(?:user|customer|product|elementor|et_pb|spr|wp-block)[-_])?(?:comments?|reviews?|testimonials?|guestbook|gaestebuch|jdgm-rev)(?:[-_]{0,2}(?:list|body|content|text|author|name|item|card|entry|wrapper))?(?:\s|$)|schema\.org\/(?:Review|Comment)/i,
  ],
  [
    'designer',
    /(?:^|\s)(?:(?:site|design|footer)[-_]?(?:by|credits?)[-_]link|(?:designed|powered|made|site)[-_]?by|web-?design(?:er)?|designer-credit)(?:\s|$)/i,
  ],
];
/** A consent banner lists the services that a site uses, each with its address. */
const CONSENT =
  /cookie-?(?:banner|consent|box|notice|law|bot)|cmplz|borlabs|onetrust|usercentrics|(?:^|\s)(?:ccm|cky)-/i;
const DATA_PROTECTION = /privacy|datenschutz|data protection|dpo|provider|anbieter/i;
/** Threads nest deeply, so their outermost element counts from further away. */
const THREAD = /^(?:comments|disqus_thread)$/;

function containerParty(node: AnyNode, mayBeVendor: boolean): string | undefined {
  const ancestors = lineage(node, 14).filter(({ name }) => !/^(?:html|body|main)$/.test(name));
  const near = ancestors.slice(0, 6);
  const [inner, outer] = near.filter(({ name }) => /^(?:cite|footer|blockquote)$/.test(name));
  if (inner && outer?.name === 'blockquote') return 'reviewer';
  const isPost = near.some(({ name }) => name === 'li' || name === 'article');
  if (isPost && ancestors.some(({ attribs }) => THREAD.test(attribs.id ?? ''))) return 'reviewer';
  if (mayBeVendor && ancestors.some((element) => CONSENT.test(namesOf(element)))) return 'platform';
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
  if (AGENCY.test(domain) || (isTag(node) && CREDIT_TITLE.test(node.attribs.title ?? ''))) return 'designer';
  const before = offset === undefined ? '' : view.visible.text.slice(Math.max(0, offset - 300), offset);
  if (isOfficial(domain) && COMPLAINT.test(before)) return 'regulator';
  const party = containerParty(node, !isFreeMail(domain) && DATA_PROTECTION.test(before + address));
  if (party && !INVITATION.test(before)) return party;
  return offset === undefined ? undefined : creditedParty(address, node, view, offset);
}
