import { expect, test } from 'vitest';
import { parsePage } from '../../src/emails/read/html/page.js';
import { jsonLdBlocks } from '../../src/shared/json-ld.js';

function blockOf(source: string) {
  const html = `<script>{}</script><script type="application/LD+json">${source}</script>`;
  return jsonLdBlocks(parsePage(html, 'https://alder.com/').elements('script'))[0]!;
}

test('items are the top level and its graph, also with raw line breaks in a string', () => {
  const { items } = blockOf('[{"@graph": [{"name": "Alder\nBakery", "founder": {"name": "Ann"}}]}]');
  expect(items.map(({ name }) => name)).toEqual([undefined, 'Alder Bakery']);
});

test('each object knows what it stands under', () => {
  const block = blockOf('{"@type": "Bakery", "review": [{"@type": "Review", "author": {}}]}');
  expect([...block.objects()].map(({ path }) => path)).toEqual([
    '/',
    '/Bakery/review/',
    '/Bakery/review/Review/author/',
  ]);
});

test('a broken block has no items, and still gives the strings under a key', () => {
  const block = blockOf('{"telephone": "1", "name": "x", "sameAs": ["https:\\/\\/a", "b",],}');
  expect(block.items).toEqual([]);
  expect([block.salvage('telephone'), block.salvage('sameAs')]).toEqual([['1'], ['https://a', 'b']]);
});

test('nesting of any depth is safe', () => {
  expect([...blockOf(`${'{"a":'.repeat(3000)}1${'}'.repeat(3000)}`).objects()]).toHaveLength(20);
});
