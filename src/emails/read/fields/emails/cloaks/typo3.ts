import type { Element } from 'domhandler';
import { cleanAddress } from '../address.js';
import { fromPercent, shift } from '../encodings.js';
import type { Reader } from '../reader.js';
import { MAILTO } from '../text/recipients.js';

const RANGES = [
  [0x2b, 0x3a],
  [0x40, 0x5a],
  [0x61, 0x7a],
] as const;

/** Moves each character within its own range, wrapping round at the ends. */
function rotate(text: string, by: number): string {
  return text.replace(/[^]/g, (character) => {
    const code = character.charCodeAt(0);
    const [low, high] = RANGES.find(([from, to]) => code >= from && code <= to) ?? [code, code];
    const size = high - low + 1;
    return String.fromCharCode(low + ((((code - low + by) % size) + size) % size));
  });
}

/** The first letter was an `m`, which gives the shift away. Copies of TYPO3's script shift without wrapping. */
function decode(token: string): string | undefined {
  const by = 'm'.charCodeAt(0) - token.charCodeAt(0);
  if (by === 0 || !(Math.abs(by) <= 26)) return undefined;
  const decoders = [(text: string) => rotate(text, by), (text: string) => shift(text, by)];
  return decoders.find((decoder) => MAILTO.test(decoder(token.slice(0, 7))))?.(token);
}

/** Some copies leave `mailto:` out of the token. Neos passes the shift along, and the others shift by one. */
function decodeBare(token: string, link: Element): string | undefined {
  const call = /UnCryptMail\w*\(.{1,400}?(?:, ?(-?\d{1,2}))?\)/i.exec(
    `${link.attribs.href} ${link.attribs.onclick}`,
  );
  if (!call) return undefined;
  return cleanAddress(call[1] ? rotate(token, Number(call[1])) : shift(token, -1));
}

/** TYPO3's `linkTo_UnCryptMailto('…')`, its later `data-mailto-token`, and copies under any name. */
export const typo3: Reader = {
  method: 'typo3',
  *read(view) {
    const tokens = view.data
      .filter(({ name }) => name.includes('mail'))
      .map(({ node, value }) => ({ node, text: value }));
    for (const { node, text: token } of [...tokens, ...view.handlerStrings(/\(/)]) {
      const text = decode(token) ?? decode(fromPercent(token)) ?? decodeBare(token, node);
      if (text) yield { node, text };
    }
  },
};
