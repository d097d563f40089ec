import type { ContactDetails } from '../../result/contact-details.js';

const MAX_PHONES = 5;
const MAX_SOCIALS = 12;
/** More profiles than this on one network are staff, partners or a feed. The first ones are the likeliest. */
const MAX_PER_NETWORK = 2;
/** Enough of a number's end to know it again without its prefixes. */
const KEY_DIGITS = 7;

export const phoneKey = (phone: string): string => phone.replace(/\D/g, '').slice(-KEY_DIGITS);

export function distinctPhones(phones: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const phone of phones) {
    const known = byKey.get(phoneKey(phone));
    if (!known || (!known.startsWith('+') && phone.startsWith('+'))) byKey.set(phoneKey(phone), phone);
  }
  return [...byKey.values()].slice(0, MAX_PHONES);
}

export function distinctProfiles(profiles: string[]): string[] {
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

/** The details of two pages of one site. The earlier page's come first. */
export function mergeContactDetails(earlier: ContactDetails, later: ContactDetails): ContactDetails {
  return {
    phones: distinctPhones([...earlier.phones, ...later.phones]),
    socials: distinctProfiles([...earlier.socials, ...later.socials]),
    contactFormUrl: earlier.contactFormUrl ?? later.contactFormUrl,
  };
}
