import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvCell, guardFormula } from '../../src/shared/csv-cell.js';

test.each([
  '=1+1',
  '@SUM(A1)',
  '+cmd|x!A0',
  '-2+3',
  '+1+1',
  '-',
  '\t=1',
  ' =1',
  '+49 30 1234567, =1',
  '+1234567&A1',
])('guards %j', (text) => expect(guardFormula(text)).toBe(`'${text}`));

test.each([
  '-12.5',
  '-0,5',
  '+3',
  '-1e-5',
  '+1 (212) 555-0100 ext. 12',
  '+49301234567, +49307654321',
  'a=b',
  '',
])('leaves %j alone', (text) => expect(guardFormula(text)).toBe(text));

test('any cell reads back under any separator', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a=,;|\t"\r\n é') });
  fc.assert(
    fc.property(text, fc.constantFrom(',', ';', '\t', '|'), (cell, delimiter) => {
      const { data } = Papa.parse(['x', csvCell(cell), 'y'].join(delimiter), { delimiter, newline: '\n' });
      expect(data).toEqual([['x', guardFormula(cell), 'y']]);
    }),
    { seed: 1 },
  );
});
