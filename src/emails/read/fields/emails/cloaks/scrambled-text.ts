import type { Reader } from '../reader.js';
import { decipher } from '../text/ciphers.js';

/** Text in ROT13 or reversed, which a linked script or stylesheet puts right. */
export const scrambledText: Reader = {
  method: 'scrambled_text',
  *read({ visible, marks, business }) {
    for (const { sign, start } of marks) {
      if (sign !== '@') continue;
      const before = /[\w.+-]{0,64}$/.exec(visible.text.slice(Math.max(0, start - 64), start))?.[0] ?? '';
      const after = /^[\w.+-]*\w/.exec(visible.text.slice(start + 1, start + 100))?.[0] ?? '';
      const text = decipher(`${before}@${after}`, business);
      const node = visible.nodeAt(start);
      if (text && node) yield { node, text, offset: start - before.length };
    }
  },
};
