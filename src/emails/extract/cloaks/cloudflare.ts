import { type Element, isText } from 'domhandler';
import { fromKeyedHex } from '../encodings.js';
import type { Reader, Sighting } from '../reader.js';

const LINK = '/email-protection#';

function sightingOf(node: Element, hex: string): Sighting {
  const isHandle = node.prev && isText(node.prev) && node.prev.data.endsWith('@');
  return { node, text: `mailto:${fromKeyedHex(hex.trim())}`, flaw: isHandle ? 'handle' : undefined };
}

/** Cloudflare's email obfuscation. It encodes anything with an `@`, and share links with no recipient too. */
export const cloudflare: Reader = {
  method: 'cloudflare',
  *read({ links, data }) {
    for (const { node, value } of links) {
      if (value.includes(LINK)) yield sightingOf(node, value.slice(value.indexOf(LINK) + LINK.length));
    }
    for (const { node, name, value } of data) {
      if (name === 'data-cfemail') yield sightingOf(node, value);
    }
  },
};
