import { type Element, isText } from 'domhandler';
import { lineage } from '../../../html/traversal.js';
import { fromKeyedHex } from '../encodings.js';
import type { Reader, Sighting } from '../reader.js';

const LINK = '/email-protection#';

function targetOf(href = ''): string {
  return href.includes(LINK) ? fromKeyedHex(href.slice(href.indexOf(LINK) + LINK.length).trim()) : '';
}

function sightingOf(node: Element, text: string): Sighting {
  const isHandle = node.prev && isText(node.prev) && node.prev.data.endsWith('@');
  // Each run of text is encoded by itself, so a tag within a link's text leaves a part of the address.
  const isPart = lineage(node, 5).some(({ attribs }) => {
    const [target = ''] = targetOf(attribs.href?.slice(0, 1000)).toLowerCase().split('?');
    const [part = ''] = text.toLowerCase().split('?');
    return target.includes(part) && /^[\w.]+$/.test(target.replace(part, ''));
  });
  // Some versions put the code on a template, which is replaced where it stands.
  const place = node.name === 'template' ? (node.parent ?? node) : node;
  return {
    node: place,
    text: `mailto:${text}`,
    flaw: isHandle ? 'handle' : isPart ? 'cut_short' : undefined,
  };
}

/** Cloudflare's email obfuscation. It encodes anything with an `@`, and share links with no recipient too. */
export const cloudflare: Reader = {
  method: 'cloudflare',
  *read({ links, data }) {
    for (const { node, value } of links) {
      if (!value.includes('/email-protection')) continue;
      // The first version kept the code in the link's class.
      const text = targetOf(value) || fromKeyedHex(node.attribs.class ?? '');
      if (text) yield sightingOf(node, text);
    }
    for (const { node, name, value } of data) {
      if (name === 'data-cfemail') yield sightingOf(node, fromKeyedHex(value.trim()));
    }
  },
};
