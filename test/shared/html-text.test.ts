import { expect, test } from 'vitest';
import { escapeHtml, scriptJson } from '../../src/shared/html-text.js';

test('escapes markup and both quotes, and nothing else', () => {
  expect(escapeHtml(`<a b="c" d='é'>&`)).toBe('&lt;a b=&quot;c&quot; d=&apos;é&apos;&gt;&amp;');
});

test('JSON for a script holds no tag and parses back', () => {
  const value = ['</script><!--<script>'];
  expect(scriptJson(value)).not.toContain('<');
  expect(JSON.parse(scriptJson(value))).toEqual(value);
});
