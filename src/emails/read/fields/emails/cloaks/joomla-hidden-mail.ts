import { fromBase64 } from '../encodings.js';
import type { Reader } from '../reader.js';

/** Joomla 4 and later: both halves in base64. Earlier versions write a script, which is folded like any other. */
export const joomlaHiddenMail: Reader = {
  method: 'joomla',
  *read({ page }) {
    for (const node of page.elements('joomla-hidden-mail')) {
      const [first, last, text] = ['first', 'last', 'text'].map((name) =>
        fromBase64(node.attribs[name] ?? ''),
      );
      yield { node, text: first && last ? `mailto:${first}@${last}` : (text ?? '') };
    }
  },
};
