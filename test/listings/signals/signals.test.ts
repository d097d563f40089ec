import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSignals, SIGNAL_NAMES, type SignalName } from '../../../src/listings/signals/signals.js';
import { CASES } from './cases.js';
import { REWORDINGS } from './rewordings.js';

const signalsOf = (text: string, reason: string | null = null) =>
  readSignals({ title: null, description_text: text, reason_for_selling: reason }, 2026);

describe.each([CASES, REWORDINGS].flatMap((table) => Object.entries(table)))('%s', (name, cases) => {
  it.each(cases)('reads %j as %s', (text, value) => {
    const finding = signalsOf(`A small firm.\n${text}`)[name as SignalName];
    expect(finding?.value ?? null).toBe(value);
    expect(text).toContain(finding?.quote ?? '');
  });
});

it('has cases for every signal', () => expect(Object.keys(CASES).sort()).toEqual(SIGNAL_NAMES.toSorted()));

it('quotes the sentence, with its denial', () => {
  expect(
    signalsOf('Busy all year. This is not an absentee business. Call today.').owner_involvement?.quote,
  ).toBe('This is not an absentee business');
});

it.each([
  ['Retired', 'retirement'],
  ['Health', 'health'],
  ['Moving', 'relocation'],
  ['Not retiring, other ventures', 'other interests'],
  ['Ask', undefined],
])('reads the stated reason %j', (reason, value) =>
  expect(signalsOf('', reason).reason_for_sale?.value).toBe(value),
);

it("quotes nothing but the seller's own words, however the sentences are run together", () => {
  const sentence = fc.constantFrom(...Object.values(CASES).flatMap((cases) => cases.map(([text]) => text)));
  const description = fc.array(fc.tuple(sentence, fc.constantFrom('', ' ', '\n', ' • ', ' İ ')));
  const flat = (text: string) => text.replaceAll('\n', ' ');
  fc.assert(
    fc.property(description, (parts) => {
      const text = parts.flat().join('');
      for (const finding of Object.values(signalsOf(text)))
        expect(flat(text)).toContain(finding?.quote ?? '');
    }),
    { seed: 19, numRuns: 200 },
  );
});
