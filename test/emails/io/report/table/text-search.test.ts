import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchText, textMatcher } from '../../../../../src/emails/io/report/table/text-search.js';

const text = searchText({
  index: 0,
  name: 'O’Brien–Søndergård Café, Große Straße',
  website: 'obs.example',
  status: 'found',
  phones: ['+442079460321', '+12125550147'],
  people: [
    {
      name: 'Maud Ellery',
      first_name: 'Maud',
      last_name: 'Ellery',
      role: 'Owner',
      email: null,
      phone: null,
      url: '',
      snippet: '',
    },
  ],
});

test.each([
  ...["O'Brien", 'obrien', 'o`brien-sondergard', 'CAFE grosse', 'ellery owner'],
  ...['020 7946 0321', '+44 (0)20 7946 0321', '0044 20 7946-0321', '(212) 555-0147', '212.555.0147'],
  ...['011 44 20 7946 0321', '7946 0321', 'café 020 7946'],
])('%s finds the row', (query) => expect(textMatcher(query)(text)).toBe(true));

test.each(["O'Neill", '020 7946 0322', 'bakery 020 7946 0321', '000 000', '(((((('])('%s does not', (query) =>
  expect(textMatcher(query)(text)).toBe(false),
);

test('a row is found by its own name, whatever that holds', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), (name) => {
      expect(textMatcher(name)(searchText({ index: 0, name, website: '', status: 'found' }))).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
