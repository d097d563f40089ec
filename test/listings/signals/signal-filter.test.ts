import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseSignalFilter } from '../../../src/listings/signals/signal-filter.js';
import { SIGNAL_NAMES, SIGNALS } from '../../../src/listings/signals/signals.js';

it('reads back any signal with any of its values, in either case', () => {
  const filter = fc
    .constantFrom(...SIGNAL_NAMES)
    .chain((name) =>
      fc
        .shuffledSubarray(Object.keys(SIGNALS[name].grades), { minLength: 1 })
        .map((values) => ({ name, values })),
    );
  fc.assert(
    fc.property(filter, fc.boolean(), (wanted, isLoud) => {
      const text = `${wanted.name}=${wanted.values.join(', ')}`;
      expect(parseSignalFilter(isLoud ? text.toUpperCase() : text)).toEqual(wanted);
    }),
    { seed: 21 },
  );
});

it.each([
  ['retirement', { name: 'reason_for_sale', values: ['retirement'] }],
  ['growth=fast', expect.stringContaining('any of growing, stable')],
  ['silent', expect.stringContaining('The signals are')],
])('reads %j', (text, filter) => expect(parseSignalFilter(text)).toEqual(filter));
