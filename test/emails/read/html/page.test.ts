import { type AnyNode, isTag, isText } from 'domhandler';
import fc from 'fast-check';
import { parseDocument } from 'htmlparser2';
import { describe, expect, it } from 'vitest';
import { parsePage, textOf } from '../../../../src/emails/read/html/page.js';
import { lineage } from '../../../../src/emails/read/html/traversal.js';
import { MAX_DEPTH, MAX_NODES } from '../../../../src/emails/read/html/tree-builder.js';

const parse = (html: string) => parsePage(html, 'https://harrowfenbakery.com/');

function shapeOf(node: AnyNode): unknown {
  if (isText(node)) return node.data;
  return isTag(node) ? [node.name, { ...node.attribs }, node.children.map(shapeOf)] : undefined;
}

const word = fc.constantFrom('rye', 'a b', '&amp;', '&#64;', '&eacute', '1 < 2', 'x>y', 'ß');
const attribute = fc
  .tuple(fc.constantFrom('href', 'CLASS', 'data-x'), fc.constantFrom('"', "'"), word)
  .map(([name, quote, value]) => ` ${name}=${quote}${value}${quote}`);
const { markup } = fc.letrec<{ markup: string; element: string }>((tie) => ({
  markup: fc.oneof(
    { maxDepth: 4 },
    word,
    fc.constantFrom('<br>', '<img src=a.png>', '<script>a<b</script>'),
    tie('element'),
  ),
  element: fc
    .tuple(
      fc.constantFrom('div', 'SPAN', 'b', 'x-card'),
      fc.array(attribute, { maxLength: 3 }),
      fc.array(tie('markup'), { maxLength: 4 }),
    )
    .map(([name, attributes, children]) => `<${name}${attributes.join('')}>${children.join('')}</${name}>`),
}));

describe('parsePage', () => {
  it('builds the same tree as htmlparser2 from well-formed markup', () => {
    const agrees = fc.property(markup, (html) => {
      expect(parse(html).document.children.map(shapeOf)).toEqual(parseDocument(html).children.map(shapeOf));
    });
    fc.assert(agrees, { seed: 3, numRuns: 500 });
  });

  it.each([
    ['<p>a<p>b', 'p', ['a', 'b']],
    ['<ul><li>a<li>b</ul>c', 'li', ['a', 'b']],
    ['<table><tr><td>a<td>b<tr><td>c</table>', 'td', ['a', 'b', 'c']],
    ['<b>a</i>b</b>c', 'b', ['ab']],
    ['<b>a<!-- <b>x</b> -->b</b>', 'b', ['ab']],
    ['<b>a<!-->b</b>', 'b', ['ab']],
    ['<script>"</b><b>"</SCRIPT ><b>a</b>', 'b', ['a']],
    ['<svg><title/><path/></svg><b>a</b>', 'b', ['a']],
    ['<b>1 < 2 &lt; 3</b ', 'b', ['1 < 2 < 3']],
    ['<script>a&amp;b</script><title>a&amp;b</title>', 'script', ['a&amp;b']],
    ['<a href="mailto:info@harrowfenbakery.co', 'a', []],
  ])('reads %s as a browser does', (html, tag, texts) => {
    expect(
      parse(html)
        .elements(tag)
        .map((element) => textOf(element, 100)),
    ).toEqual(texts);
  });

  it('keeps text that is nested too deep, at a bounded depth', () => {
    const page = parse(`${'<div>'.repeat(5000)}<b>rye</b>`);
    const [bold] = page.elements('b');
    expect(textOf(bold!, 10)).toBe('rye');
    expect(lineage(bold!, Infinity)).toHaveLength(MAX_DEPTH);
  });

  it('stops at a bounded number of nodes', () => {
    expect(parse('<br>'.repeat(MAX_NODES + 10)).all).toHaveLength(MAX_NODES);
  });
});
