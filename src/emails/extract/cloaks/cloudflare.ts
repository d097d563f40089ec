import { fromHex } from '../encodings.js';
import type { Reader } from '../reader.js';

const LINK = '/email-protection#';

/** The first byte is the XOR key of the rest. */
function decode(hex: string): string {
  const [key = 0, ...bytes] = fromHex(hex.trim()) ?? [];
  return Buffer.from(bytes.map((byte) => byte ^ key)).toString();
}

/** Cloudflare's email obfuscation. It encodes anything with an `@`, and share links with no recipient. */
export const cloudflare: Reader = {
  method: 'cloudflare',
  *read({ links, data }) {
    for (const { node, value } of links) {
      if (value.includes(LINK))
        yield { node, text: `mailto:${decode(value.slice(value.indexOf(LINK) + LINK.length))}` };
    }
    for (const { node, name, value } of data) {
      if (name === 'data-cfemail') yield { node, text: `mailto:${decode(value)}` };
    }
  },
};
