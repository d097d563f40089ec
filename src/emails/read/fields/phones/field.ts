import { z } from 'zod';
import { countryOfPhone } from '../common/country.js';
import type { Field } from '../field.js';
import { phoneKey, toE164 } from './phone-number.js';
import { readPhones } from './phones.js';

const MOST_PHONES = 5;

function distinct(phones: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const phone of phones) {
    const known = byKey.get(phoneKey(phone));
    if (!known || (!known.startsWith('+') && phone.startsWith('+'))) byKey.set(phoneKey(phone), phone);
  }
  return [...byKey.values()].slice(0, MOST_PHONES);
}

/** One page may show the country that another page's numbers lack. */
function inOneCountry(phones: string[]): string[] {
  if (phones.every((phone) => phone.startsWith('+'))) return phones;
  const [country, ...others] = new Set(phones.flatMap((phone) => countryOfPhone(phone) ?? []));
  return country && others.length === 0 ? phones.map((phone) => toE164(phone, country) ?? phone) : phones;
}

export const phonesField = {
  schema: z.array(z.string()).default([]),
  read: (source) => distinct(source.once(readPhones).map(({ phone }) => phone)),
  merge: (earlier, later) => inOneCountry(distinct([...earlier, ...later])),
  scrub: (phones, suppressed) => phones.filter((phone) => suppressed.scrub(phone) === phone),
  columns: { phones: (phones) => phones },
} satisfies Field<string[]>;
