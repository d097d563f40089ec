import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactJson } from '../../../src/server/guards/exact-json.js';

test('any value is read as JSON.parse reads it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue({ stringUnit: 'grapheme' }), fc.nat(2), async (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      expect(await exactJson(text)).toEqual(JSON.parse(text));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['', 'x'])('a long text keeps every character (after %j)', async (start) => {
  const value = [start + '😀'.repeat(100_000)];
  expect(await exactJson(JSON.stringify(value))).toEqual(value);
});

test('a key named __proto__ is a key like any other', async () => {
  expect(JSON.stringify(await exactJson('{"__proto__":{"a":1}}'))).toBe('{"__proto__":{"a":1}}');
});

test.each(['', '{', '{"a": 1', '{"a": 1,}', '{} {}', '{}\n{}', '{} x', '{} "a', 'a=1'])(
  '%j is no JSON',
  async (text) => expect(await exactJson(text)).toBeUndefined(),
);

test('nesting past the limit is refused', async () => {
  await expect(exactJson('['.repeat(200_000))).rejects.toThrow('more than 100 levels');
});
