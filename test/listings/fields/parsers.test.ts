import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseEmployees, parseYear } from '../../../src/listings/fields/counts.js';
import { parseDay } from '../../../src/listings/fields/day.js';
import { parseMoney } from '../../../src/listings/fields/money.js';
import { parsePlace } from '../../../src/listings/fields/places.js';

it.each([
  ['$120,000', 120_000],
  ['$178K', 178_000],
  ['~$1.2M', 1_200_000],
  ['$2.35 million', 2_350_000],
  ['$1.5MM', 1_500_000],
  ['$ 99,999.60', 100_000],
  ['USD 450,000', 450_000],
  ['£85,000', 85_000],
  ['350000', 350_000],
  ['$250,000 + Inventory', 250_000],
  ['$40,000\nIncluded in asking price', 40_000],
  ['$40,000 Monday to Friday stock', 40_000],
  ['$75,000*', 75_000],
  ['$1.250M', 1_250_000],
  ['-$20,000', -20_000],
  ['($20,000)', -20_000],
  ['$-20,000', -20_000],
  ['$500,000 - 2023 tax return', 500_000],
  ['$90,000 per year', 90_000],
  ['$0', null],
  ['N/A', null],
  ['Not Disclosed', null],
  ['On request', null],
  ['Sign In to View', null],
  ['—', null],
  ['$100K - $250K', undefined],
  ['$100-150K', undefined],
  ['$1 to $2 million', undefined],
  ['Under $100K', undefined],
  ['$5,000/mo', undefined],
  ['$5K/mo', undefined],
  ['$9,000 per month', undefined],
  ['$1.5M monthly', undefined],
  ['35%', undefined],
  ['2023', undefined],
  ['3.2x', undefined],
  ['2023 was a record', undefined],
  ['€1.250.000', undefined],
  ['$1,2', undefined],
])('reads the amount %j as %s', (text, amount) => expect(parseMoney(text)).toBe(amount));

it('reads back any amount as marketplaces print it', () => {
  const readsBack = (amount: number) => parseMoney(`$${amount.toLocaleString('en-US')}`) === amount;
  expect(fc.check(fc.property(fc.integer({ min: 1, max: 2e9 }), readsBack), { seed: 1 }).failed).toBe(false);
});

it('gives a whole, non-zero amount or none, for any text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'$0123456789,.-() KMx~') });
  fc.assert(
    fc.property(text, (input) => {
      const amount = parseMoney(input) ?? 1;
      expect(Number.isSafeInteger(amount) && amount !== 0).toBe(true);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it.each([
  ['1930', 1930],
  ['March 2011', 2011],
  ['6/2015', 2015],
  ['2015 (10 years)', 2015],
  ['N/A', null],
  ['$1,999,950', undefined],
  ['$1999', undefined],
  ['1999950', undefined],
  ['12 years', undefined],
])('reads the year %j as %s', (text, year) => expect(parseYear(text)).toBe(year));

it.each([
  ['7 (1 Full-time, 6 Contractors)\n1099 Contractors', 7],
  ['3 FT, 2 PT', 5],
  ['4FT/1PT', 5],
  ['Full-time: 3, Part-time: 2', 5],
  ['12+', 12],
  ['Five', 5],
  ['5 Full-time', 5],
  ['5 Full-time\n2 full-time cooks and 3 full-time servers', 5],
  ['1,200', 1200],
  ['8 - 5 FT, 3 PT', 8],
  ['0', 0],
  ['None', 0],
  ['2 FT + Owner', 2],
  ['N/A', null],
  ['10-15', undefined],
  ['$250,000', undefined],
  ['1099 contractors', undefined],
])('reads the staff %j as %s', (text, count) => expect(parseEmployees(text)).toBe(count));

it.each([
  ['Enid, OK (Garfield County)', 'Enid', 'OK'],
  ['Garfield County, OK', null, 'OK'],
  ['New York, New York', 'New York', 'NY'],
  ['Washington, DC 20001', 'Washington', 'DC'],
  ['Texas', null, 'TX'],
  ['Reno, Washoe County, Nevada, US', 'Reno', 'NV'],
])('reads the place %j', (text, city, state) => expect(parsePlace(text)).toEqual({ city, state }));

it.each([
  ['2026/3/4', '2026-03-04'],
  ['2026-03-04T23:00:00-06:00', '2026-03-04'],
  ['March 4, 2026', '2026-03-04'],
  ['3/14/2026', '2026-03-14'],
  ['14.03.2026', '2026-03-14'],
  ['3/3/2026', '2026-03-03'],
  ['3/4/2026', undefined],
  ['2026-02-30', undefined],
  ['46095', undefined],
])('reads the day %j as %s', (text, day) => expect(parseDay(text)).toBe(day));

it('reads any day rightly or not at all, in any order of its parts', () => {
  const dates = fc.date({ min: new Date('1990'), max: new Date('2090'), noInvalidDate: true });
  fc.assert(
    fc.property(dates, fc.constantFrom('en-US', 'en-GB', 'de-DE', 'ja-JP'), (date, locale) => {
      const read = parseDay(date.toLocaleDateString(locale, { timeZone: 'UTC' }));
      if (read ?? date.getUTCDate() > 12) expect(read).toBe(date.toISOString().slice(0, 10));
    }),
    { seed: 21 },
  );
});

it('gives a whole count, a year and a US state, or none, for any text', () => {
  const word = fc.constantFrom(...'1 20 1999 - , . ( ) FT part-time to and TX Perth WA two'.split(' '), ' ');
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const text = words.join('');
      expect(String(parseEmployees(text) ?? 0)).toMatch(/^\d+$/);
      expect(String(parseYear(text) ?? 1999)).toMatch(/^(1[7-9]|20)\d\d$/);
      expect(parsePlace(text)?.state ?? 'TX').toMatch(/^(TX|WA)$/);
    }),
    { seed: 21, numRuns: 500 },
  );
});
