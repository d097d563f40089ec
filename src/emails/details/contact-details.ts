import { type Page, textOf } from '../html/page.js';
import type { ContactDetails } from '../result/contact-details.js';
import { hasContactForm } from './contact-form.js';
import { phoneKey } from './phone-number.js';
import { readPhones } from './phones.js';
import { socialProfile } from './socials.js';

const MAX_PHONES = 5;
const MAX_SOCIALS = 12;
/** More profiles than this on one network are staff, partners or a feed. The first ones are the likeliest. */
const MAX_PER_NETWORK = 2;
const MAX_DATA_CHARACTERS = 50_000;
const TELEPHONE = /"telephone"\s*:\s*"([\d\s+()./-]{7,40})"/g;
const SAME_AS = /"sameAs"\s*:\s*(\[[^\]]{0,2000}|"[^"]{0,300}")/g;

/** The page's JSON-LD, searched as text because much of it does not parse. */
function structuredData(page: Page): string {
  let data = '';
  for (const script of page.elements('script')) {
    if (script.attribs.type === 'application/ld+json')
      data += textOf(script, MAX_DATA_CHARACTERS - data.length);
  }
  return data.replaceAll('\\/', '/');
}

function distinctPhones(phones: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const phone of phones) {
    const known = byKey.get(phoneKey(phone));
    if (!known || (!known.startsWith('+') && phone.startsWith('+'))) byKey.set(phoneKey(phone), phone);
  }
  return [...byKey.values()].slice(0, MAX_PHONES);
}

function distinctProfiles(profiles: string[]): string[] {
  const kept: string[] = [];
  for (const profile of profiles) {
    if (kept.length === MAX_SOCIALS) break;
    const network = profile.slice(0, profile.indexOf('/', 'https://'.length) + 1);
    const fellows = kept.filter((other) => other.startsWith(network));
    const isNew = fellows.every((other) => other.toLowerCase() !== profile.toLowerCase());
    if (isNew && fellows.length < MAX_PER_NETWORK) kept.push(profile);
  }
  return kept;
}

/** The phone numbers, social profiles and contact form on a page. */
export function readContactDetails(page: Page): ContactDetails {
  const data = structuredData(page);
  const declaredPhones = [...data.matchAll(TELEPHONE)].map(([, number = '']) => number);
  const declaredLinks = [...data.matchAll(SAME_AS)].flatMap(([, links = '']) => links.split('"'));
  const links = [...declaredLinks, ...page.elements('a').map(({ attribs }) => attribs.href ?? '')];
  return {
    phones: distinctPhones(readPhones(page, declaredPhones)),
    socials: distinctProfiles(links.map(socialProfile).filter((profile) => profile !== undefined)),
    contactFormUrl: hasContactForm(page) ? page.url : null,
  };
}

/** The details of two pages of one site. The earlier page's come first. */
export function mergeContactDetails(earlier: ContactDetails, later: ContactDetails): ContactDetails {
  return {
    phones: distinctPhones([...earlier.phones, ...later.phones]),
    socials: distinctProfiles([...earlier.socials, ...later.socials]),
    contactFormUrl: earlier.contactFormUrl ?? later.contactFormUrl,
  };
}
