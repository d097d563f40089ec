import { describe, expect, it } from 'vitest';
import { parsePage } from '../../../../src/emails/read/html/page.js';
import { VisibleText } from '../../../../src/emails/read/html/visible-text.js';

const parse = (html: string) => parsePage(html, 'https://harrowfenbakery.com/');

describe('VisibleText', () => {
  it.each([
    ['<div>a</div><div>b</div>', 'a\nb\n'],
    ['<b>a</b><i>b</i><br>c', 'ab\nc'],
    ['a \n\t <b> b</b>', 'a b'],
    ['<title>a</title><style>b</style><script>c</script><template>d</template>e', 'e'],
    ['<template shadowrootmode="open">a</template>', 'a\n'],
    ['a&shy;b&#8203;c＠ｄ', 'abc@d'],
  ])('reads %j', (html, text) => {
    expect(new VisibleText(parse(html).document).text).toBe(text);
  });

  it('leads from a node to its text and back', () => {
    const page = parse('<p>Rye <b>and</b> spelt</p>');
    const visible = new VisibleText(page.document);
    const [bold] = page.elements('b');
    expect(visible.offsetOf(bold!)).toBe(4);
    expect(visible.nodeAt(5)?.parent).toBe(bold);
  });
});
