import { decodeHTML } from 'entities';
import { reverse } from '../../../html/visible-text.js';
import { cleanAddress, domainOf } from '../address.js';
import type { Business } from '../business.js';
import { fromBase64, fromHex, fromKeyedHex, fromPercent, rot13, rot47 } from '../encodings.js';
import { MAILTO } from './recipients.js';
import { withSigns } from './signs.js';

const fromCodes = (text: string): string | undefined =>
  /^\[?(?:\d{2,3}[,;:| -]+){5}/.test(text)
    ? String.fromCharCode(...(text.match(/\d+/g) ?? []).map(Number))
    : undefined;

/** The encodings that home-made cloaks use, each tried only on text of its shape. */
const DECODINGS: [shape: RegExp, decode: (text: string) => string | undefined][] = [
  [/^(?=.*[A-Z])[\w+/]{11,}={0,2}$/, fromBase64],
  [/^(?=.*[A-Z])[\w+/]{11,}={0,2}$/, (text) => reverse(fromBase64(text) ?? '')],
  [/^={0,2}(?=.*[A-Z])[\w+/]{11,}$/, (text) => fromBase64(reverse(text))],
  [/^(?=.*40)[2-7][\da-f]{13,}$/i, (text) => fromHex(text)?.toString()],
  [/^[\da-f]{16,}$/i, fromKeyedHex],
  [/\b64\b/, fromCodes],
  [/%40|&#/, (text) => text],
  [/@|[[(/]ng[\])/]/, (text) => withSigns(rot13(text))],
  [/@/, reverse],
  [/[[(/]at[\])/]/i, withSigns],
  [/^>2:=E@i/, rot47],
];

/** Spares the many ordinary values all of the tests above. */
const MAY_BE_ENCODED = /@|%40|&#|[[(/](?:at|ng)[\])/]|^[\w+/=]{12,}$|\b64\b/i;

/** Endings that scrambled text does not come to by chance. */
const COMMON_SUFFIX = /\.(?:com|net|org|edu|gov|info|de|uk|nl|ch|pl|eu|be|au|ca)$/;

/** The address or `mailto:` URL that a token spells in a common encoding, if it does so as a whole. */
export function decipher(token: string, business: Business): string | undefined {
  if (token.length < 7 || token.length > 1000 || !MAY_BE_ENCODED.test(token)) return undefined;
  for (const [shape, decode] of DECODINGS) {
    const decoded = shape.test(token) && decode(token);
    if (!decoded) continue;
    const text = fromPercent(decodeHTML(decoded)).trim();
    if (MAILTO.test(text)) return text;
    const link = text !== token && /^<a [^>]*href=["'](mailto:[^"']+)/i.exec(text)?.[1];
    if (link) return link;
    const address = text.includes('@') && cleanAddress(text);
    if (!address) continue;
    // ROT13 turns `.fr` into `.se` and `.at` into `.ng`: a token that shows an `@` needs more proof.
    const isProven = !token.includes('@') || (COMMON_SUFFIX.test(address) && !cleanAddress(token));
    if (isProven || business.owns(domainOf(address))) return address;
  }
  return undefined;
}
