import type { CountryCode } from 'libphonenumber-js/min';
import { cleanPhone, phoneKey } from './phone-number.js';
import { THREE_THREE_FOUR, type Written } from './written-numbers.js';

/** With no label and no country to check them against, a page's first numbers are all that can be trusted. */
const MOST_UNCHECKED = 2;
const TRUNK_PREFIX = /^\(?0\d*\D+\d|^\(|^8 \d{3} /;

/** A phone number of the business, and where the visible text has it. */
export interface PlacedPhone {
  phone: string;
  offset?: number | undefined;
}

/** The numbers that are sure to be ones to call, in E.164 where the country allows. */
export function surePhones(numbers: readonly Written[], country: CountryCode | undefined): PlacedPhone[] {
  const cleaned = new Map(numbers.map(({ number }) => [number, '']));
  for (const number of cleaned.keys()) cleaned.set(number, cleanPhone(number, country) ?? '');
  const phones = numbers
    .map((each) => ({ ...each, phone: cleaned.get(each.number) ?? '' }))
    .filter(({ phone }) => phone);
  const labelled = phones.filter(({ standing }) => standing === 'phone').map(({ phone }) => phoneKey(phone));
  const unchecked = new Set<string>();

  function isSure({ number, phone, standing }: (typeof phones)[number]): boolean {
    const key = phoneKey(phone);
    if (standing === 'phone' || labelled.includes(key)) return true;
    // The line next to the main one is most often the fax, behind an icon that says so only to the eye.
    if (labelled.some((main) => main.slice(0, -1) === key.slice(0, -1))) return false;
    if (phone.startsWith('+')) return true;
    const isShaped = THREE_THREE_FOUR.test(number) || (standing === 'alone' && TRUNK_PREFIX.test(number));
    return !country && isShaped && [...unchecked.add(key)].indexOf(key) < MOST_UNCHECKED;
  }

  const apart = phones.filter(({ standing }) => standing !== 'in_text').filter(isSure);
  // Running text gives other people's numbers as well, such as one for emergencies.
  return apart.length > 0 ? apart : phones.filter(isSure);
}
