import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pastedSites } from '../../../src/server/web/client/screens/pasted-sites.js';

test('any sites come apart, whatever is typed between them', () => {
  const site = fc
    .tuple(
      fc.constantFrom('', 'www.', 'https://', 'HTTP://'),
      fc.stringMatching(/^[a-zä][a-zä\d-]{0,6}\.(?:com|co\.uk)$/),
      fc.constantFrom('', '/', '/shop?ids=1,2'),
    )
    .map((parts) => parts.join(''));
  const joint = fc.constantFrom(' ', ',', ', ', ';', '\n', '\r\n', ',\n');
  fc.assert(
    fc.property(fc.array(fc.tuple(site, joint)), (list) => {
      expect(pastedSites(list.flat().join(''))).toEqual(list.map(([site]) => site));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['a.com\tb.com', 'Alder Bakery, a.com', 'a.com ann@a.com'])('%j is read as a file', (text) =>
  expect(pastedSites(text)).toEqual([]),
);
