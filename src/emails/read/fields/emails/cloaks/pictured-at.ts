import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { textOf } from '../../../html/page.js';
import type { Reader } from '../reader.js';

const AT = '(?:at|at[-_]?(?:sign|symbol|mark)|arroba|arobase|chiocciola|klammeraffe)';
const ALT = new RegExp(`^[[( ]*(?:@|${AT})[\\]) ]*$`, 'i');
const FILE = new RegExp(`(?:^|[/_-])${AT}\\.(?:gif|png|svg|jpg)`, 'i');
const CLASS = new RegExp(`(?:^|[\\s-])${AT}(?:\\s|$)|spancrypt|spam-?(?:protect|schutz)`, 'i');
const DOT = /^(?:\.|dot|punkt)$|(?:^|[/_-])(?:dot|punkt)\.(?:gif|png|svg|jpg)/i;

const WRITES_AT = /^\s*document\.write\(\s*(?:['"](?:@|&#64;)['"]|String\.fromCharCode\(64\))\s*\)/;

function showsAt(element: Element): boolean {
  const { name, attribs } = element;
  if (name === 'script') return WRITES_AT.test(textOf(element, 60));
  if (name === 'img') return ALT.test(attribs.alt ?? '') || FILE.test(attribs.src?.slice(-40) ?? '');
  return CLASS.test(attribs.class ?? '') && /^\s*(?:chez)?\s*$/.test(textOf(element, 20));
}

function isDot(node: AnyNode | null): node is Element {
  if (!node || !isTag(node) || node.name !== 'img') return false;
  return DOT.test(node.attribs.alt ?? '') || DOT.test(node.attribs.src?.slice(-40) ?? '');
}

/** Whether a domain may start here, as text or as the only text of an inline element. */
function mayBeDomain(node: AnyNode): boolean {
  const text = isTag(node) && node.name === 'span' ? node.children[0] : node;
  return !!text && isText(text) && (text.data.includes('.') || isDot(node.next));
}

function standsInAddress(element: Element): boolean {
  const { prev, next, name, attribs } = element;
  if (!prev || !next || (name !== 'img' && name !== 'script' && attribs.class === undefined)) return false;
  return mayBeDomain(next) && showsAt(element);
}

/** A picture, an icon, a word that a script replaces, or a one-line script in place of the `@`. */
export const picturedAt: Reader = {
  method: 'pictured_at',
  *read({ page }) {
    for (const node of page.all.filter(standsInAddress)) {
      const { prev, next } = node;
      if (!prev || !next) continue;
      const ending = isDot(next.next) && next.next.next ? `.${textOf(next.next.next, 30)}` : '';
      const local = /(?:^|[\s:])([\w.+-]{1,64}) ?$/.exec(textOf(prev, 2000).slice(-70))?.[1];
      const domain = /^ ?(?!www\.)([\w-]+(?:\.[\w-]+)+)(?![\w.-]*@)/.exec(textOf(next, 100) + ending)?.[1];
      // In an element of its own, a capitalised word is a label.
      if (isTag(prev) && /^[A-Z]/.test(local ?? '')) continue;
      if (local && domain) yield { node, text: `${local}@${domain}` };
    }
  },
};
