import { rot13 } from '../encodings.js';
import type { Reader } from '../reader.js';

/**
 * WordPress's Email Encoder and WP Mailto Links: ROT13, with `[at]` put in afterwards.
 * Their other modes are scripts and styles, which are read like any others.
 */
export const emailEncoder: Reader = {
  method: 'email_encoder',
  *read({ data }) {
    for (const { node, name, value } of data) {
      if (name === 'data-enc-email') yield { node, text: `mailto:${rot13(value.replace('[at]', '@'))}` };
    }
  },
};
