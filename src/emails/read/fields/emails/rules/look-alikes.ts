import { reverse } from '../../../html/visible-text.js';
import { cleanAddress, domainOf, localPartOf } from '../address.js';
import type { Business } from '../business.js';
import { rot13 } from '../encodings.js';
import { isPlaceholder } from './placeholders.js';

interface Parts {
  address: string;
  local: string;
  domain: string;
  isOwn: boolean;
  business: Pick<Business, 'owns'>;
}

const NO_REPLY =
  /^(?:no(?:t)?(?:reply|replies|response|responder|respondas?|contestar|answer)|do?n(?:o)?t(?:reply|respond)|nepasrepondre|nonrispondere|naorespond(?:a|er)|(?:keine|nicht)antwort|bittenichtantworten|niet(?:be)?antwoorden|nietreageren|geenantwoord|nieodpowiadaj|svarainte|ikkesvar|svarikke|neodpovidejte|neotvechat|yanitlama|mailerdaemon|(?:bounces|wordpress)$)|(?:no|donot)reply$/;
const MACHINE_DOMAIN =
  /(?:^|\.)(?:sentry\.io|getsentry\.com|wixpress\.com|calendar\.google\.com|gserviceaccount\.com|googleusercontent\.com|whatsapp\.net|[cg]\.us|mail\.gmail\.com|noreply\.github\.com|amazonses\.com|thread\.(?:skype|tacv2))$|^(?:sentry|ingest|sip|no-?reply)[.-]/;
const FEDIVERSE =
  /^(?:mastodon|mstdn|social|toot|pixelfed)\.|^(?:chaos|bsky|norden)\.social$|^(?:fosstodon\.org|threads\.net)$/;

/** What each kind of look-alike is known by, under the code that reports it. */
const KINDS: Record<string, (parts: Parts) => boolean> = {
  no_reply: ({ local }) => NO_REPLY.test(local.normalize('NFD').replace(/[\p{M}._+-]/gu, '')),
  machine_id: ({ local, domain }) =>
    MACHINE_DOMAIN.test(domain) || /[\da-f]{24}|^[\da-f]{8}(?:-[\da-f]{4}){3}/.test(local),
  asset_name: ({ domain, isOwn }) => !isOwn && /^\d(?:\.\d+)?x(?:[-.]\d|\.[a-z]+$)/.test(domain),
  // Times, prices and versions: `Sat@8.pm`, `widget@1.2.3.cc`.
  number: ({ domain, isOwn }) =>
    !isOwn && /^(?:v?\d{1,2}(?:[ap]m)?\.)(?:\d+\.)*[a-z]+$|^\d+\.[ap]m$/.test(domain),
  handle: ({ domain, isOwn }) => !isOwn && FEDIVERSE.test(domain),
  placeholder: ({ address, isOwn }) => isPlaceholder(address, isOwn),
  scrambled: ({ address, isOwn, business }) =>
    !isOwn &&
    [rot13(address), reverse(address)].some((text) => cleanAddress(text) && business.owns(domainOf(text))),
};

/** The kind of look-alike that a well-formed address is, if it is one. */
export function lookAlikeKind(address: string, business: Parts['business']): string | undefined {
  const domain = domainOf(address);
  const parts = { address, local: localPartOf(address), domain, isOwn: business.owns(domain), business };
  return Object.entries(KINDS).find(([, isOfKind]) => isOfKind(parts))?.[0];
}
