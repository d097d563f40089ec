import { fromEscapes } from '../encodings.js';
import type { Reader } from '../reader.js';

const FORM_PART = /^(?:input|textarea|select|option|form|label)$/;
const NOT_SHOWN = /placeholder|example|error|valid|message|action|src|image|user|author|customer|calendar/;

/** Tooltips, alternative texts and the attributes from which scripts fill a page. */
export const attributes: Reader = {
  method: 'attribute',
  *read({ data, labels }) {
    for (const { node, name, value } of data) {
      if (!value.includes('@') || FORM_PART.test(node.name) || NOT_SHOWN.test(name)) continue;
      const isMailControl =
        /mail|clipboard|copy/.test(name) &&
        (node.name === 'a' || node.name === 'button' || node.children.length === 0);
      yield { node, text: fromEscapes(value), ownDomainOnly: !isMailControl };
    }
    for (const { node, name, value } of labels) {
      const isShown =
        name === 'value' ? 'readonly' in node.attribs : name !== 'content' && !FORM_PART.test(node.name);
      if (isShown) yield { node, text: value, ownDomainOnly: true };
    }
  },
};
