import type { Element } from 'domhandler';
import { textOf } from '../../html/page.js';
import type { Reader } from '../reader.js';

const AT = '(?:at|at[-_]?(?:sign|symbol|mark)|arroba|arobase|chiocciola|klammeraffe)';
const ALT = new RegExp(`^[[( ]*(?:@|${AT})[\\]) ]*$`, 'i');
const FILE = new RegExp(`(?:^|[/_-])${AT}\\.(?:gif|png|svg|jpg)`, 'i');
const CLASS = new RegExp(`(?:^|[\\s-])${AT}(?:\\s|$)`, 'i');

function showsAt({ name, attribs, children }: Element): boolean {
  if (name === 'img') return ALT.test(attribs.alt ?? '') || FILE.test(attribs.src?.slice(-40) ?? '');
  return children.length === 0 && CLASS.test(attribs.class ?? '');
}

/** A picture or an icon in place of the `@`. */
export const picturedAt: Reader = {
  method: 'pictured_at',
  *read({ page }) {
    for (const node of ['img', 'i', 'span'].flatMap((tag) => page.elements(tag))) {
      if (!node.prev || !node.next || !showsAt(node)) continue;
      const local = /(?:^|[\s:])([\w.+-]{1,64}) ?$/.exec(textOf(node.prev, 2000).slice(-70))?.[1];
      const domain = /^ ?([\w-]+(?:\.[\w-]+)+)(?![\w.-]*@)/.exec(textOf(node.next, 100))?.[1];
      if (local && domain) yield { node, text: `${local}@${domain}` };
    }
  },
};
