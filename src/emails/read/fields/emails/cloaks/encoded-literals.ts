import { textOf } from '../../../html/page.js';
import type { Reader } from '../reader.js';
import { decipher } from '../text/ciphers.js';
import { literalsIn } from '../text/literals.js';

const MAX_LENGTH = 200;
const MAX_SCRIPTS = 500;

/** A one-line script that hands an encoded address to a decoder in a linked script. */
export const encodedLiterals: Reader = {
  method: 'script',
  *read({ page, business }) {
    for (const node of page.elements('script').slice(0, MAX_SCRIPTS)) {
      const source = textOf(node, MAX_LENGTH);
      if (source.length === MAX_LENGTH || !source.includes('(')) continue;
      for (const literal of literalsIn(source)) {
        const text = decipher(literal, business);
        if (text) yield { node, text };
      }
    }
  },
};
