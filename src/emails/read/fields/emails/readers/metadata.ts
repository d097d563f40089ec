import type { Reader } from '../reader.js';

/** Properties that are defined as the business's address. */
const DECLARED = /^(?:email|og:email|(?:business|restaurant|place):contact_(?:data|info):email)$/i;
/** Names that pages use for it, but as often for their maker's address. */
const LOOSE = /mail|contact|reply-to|description/i;

/** Microdata, RDFa and Open Graph values, which have no text of their own. */
export const metadata: Reader = {
  method: 'metadata',
  *read({ labels }) {
    for (const { node, name: attribute, value: content } of labels) {
      if (attribute !== 'content') continue;
      const { itemprop, property, name = node.attribs['http-equiv'] ?? '' } = node.attribs;
      const isDeclared = DECLARED.test(itemprop ?? property ?? (name.includes(':') ? name : ''));
      if (isDeclared || LOOSE.test(property ?? name))
        yield { node, text: content, ownDomainOnly: !isDeclared };
    }
  },
};
