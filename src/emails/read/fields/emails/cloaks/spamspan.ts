import { textOf } from '../../../html/page.js';
import { classesOf, elementsUnder } from '../../../html/traversal.js';
import type { Reader } from '../reader.js';

const MAX_SPANS = 300;

/** Drupal's SpamSpan: the user in `.u`, the domain in `.d`, and each dot in `.o` (once `.t`) or as `[dot]`. */
export const spamspan: Reader = {
  method: 'spamspan',
  *read(view) {
    if (!view.page.html.includes('spamspan')) return;
    for (const node of view.$('.spamspan').toArray().slice(0, MAX_SPANS)) {
      const inner = elementsUnder(node, 60);
      const [user, domain] = ['u', 'd'].map((name) =>
        inner
          .find((element) => classesOf(element).includes(name))
          ?.children.slice(0, 20)
          .map((child) => (view.$(child).is('.o, .t') ? '.' : textOf(child, 100)))
          .join('')
          .replace(/[[(]\s*(?:dot|punkt|point)\s*[\])]| dot /gi, '.')
          .replace(/\s/g, ''),
      );
      if (user && domain) yield { node, text: `${user}@${domain}` };
    }
  },
};
