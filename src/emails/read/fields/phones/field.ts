import { z } from 'zod';
import type { Field } from '../field.js';
import { phoneKey } from './phone-number.js';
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

export const phonesField = {
  schema: z.array(z.string()).default([]),
  read: ({ page, jsonLd }) =>
    distinct(
      readPhones(
        page,
        jsonLd.flatMap((block) => block.salvage('telephone')),
      ),
    ),
  merge: (earlier, later) => distinct([...earlier, ...later]),
  scrub: (phones) => phones,
  columns: { phones: (phones) => phones },
} satisfies Field<string[]>;
