import { shift } from '../encodings.js';
import type { Reader } from '../reader.js';

/** WordPress's CryptX. Early versions shift all by one; later ones put each character's shift before it. */
export const cryptx: Reader = {
  method: 'cryptx',
  *read(view) {
    for (const { node, text: token } of view.handlerStrings(/DeCryptX\(/)) {
      const isSalted = /^(?:[0-3][^])+$/.test(token);
      const text = isSalted
        ? token.replace(/(\d)([^])/g, (_, by: string, sign: string) => shift(sign, -Number(by)))
        : shift(token, -1);
      yield { node, text: `mailto:${text}` };
    }
  },
};
