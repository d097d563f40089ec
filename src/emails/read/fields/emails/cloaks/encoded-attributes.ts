import type { Reader } from '../reader.js';
import { decipher } from '../text/ciphers.js';

const MAX_TOKENS = 3000;
/** Attributes that hold pictures and ids, or that another cloak reads. */
const PASSED_OVER = /src|id$|cfemail|enc-email|placeholder|user|author|customer/;

/** Home-made: a whole address in base64, ROT13, ROT47, hex or character codes, or reversed, in an attribute. */
export const encodedAttributes: Reader = {
  method: 'encoded_attribute',
  *read(view) {
    const values = [
      ...view.data.filter(
        ({ node, name, value }) =>
          value.length > 6 && !PASSED_OVER.test(name) && !/^(?:form|input)$/.test(node.name),
      ),
      ...view.links.filter(({ value }) => !/^(?:http|\/|tel:|mailto:.*[%&(])/i.test(value)),
    ].map(({ node, value }) => ({ node, text: value.replace(/^(?:mailto:|#)/i, '') }));
    for (const { node, text: token } of [...view.handlerStrings(/\(/), ...values].slice(0, MAX_TOKENS)) {
      const text = decipher(token, view.business);
      if (text) yield { node, text };
    }
  },
};
