import { type Element, isText } from 'domhandler';
import { textOf } from '../../html/page.js';
import type { Reader } from '../reader.js';

const AT = '(?:at|at[-_]?(?:sign|symbol|mark)|arroba|arobase|chiocciola|klammeraffe)';
const ALT = new RegExp(`^[[( ]*(?:@|${AT})[\\]) ]*$`, 'i');
const FILE = new RegExp(`(?:^|[/_-])${AT}\\.(?:gif|png|svg|jpg)`, 'i');
const CLASS = new RegExp(`(?:^|[\\s-])${AT}(?:\\s|$)`, 'i');

const WRITES_AT = /^\s*document\.write\(\s*(?:['"](?:@|&#64;)['"]|String\.fromCharCode\(64\))\s*\)/;

function showsAt(element: Element): boolean {
  const { name, attribs, children } = element;
  if (name === 'script') return WRITES_AT.test(textOf(element, 60));
  if (name === 'img') return ALT.test(attribs.alt ?? '') || FILE.test(attribs.src?.slice(-40) ?? '');
  return children.length === 0 && CLASS.test(attribs.class ?? '');
}

/** A picture, an icon or a one-line script in place of the `@`. */
export const picturedAt: Reader = {
  method: 'pictured_at',
  *read({ page }) {
    for (const node of page.all) {
      if (!node.prev || !node.next || !isText(node.next) || !node.next.data.includes('.') || !showsAt(node))
        continue;
      const local = /(?:^|[\s:])([\w.+-]{1,64}) ?$/.exec(textOf(node.prev, 2000).slice(-70))?.[1];
      const domain = /^ ?([\w-]+(?:\.[\w-]+)+)(?![\w.-]*@)/.exec(textOf(node.next, 100))?.[1];
      if (local && domain) yield { node, text: `${local}@${domain}` };
    }
  },
};
