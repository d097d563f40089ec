import type { Element } from 'domhandler';
import { elementsUnder } from '../../../html/traversal.js';
import type { Reader } from '../reader.js';

const [HEAD, TAIL] = [/^data-(?:ep-a|content-pre)/, /^data-(?:ep-b|content-post)/];

function partOf({ attribs }: Element, name: RegExp): string {
  return Object.entries(attribs).find(([each]) => name.test(each))?.[1] ?? '';
}

/** Regular Labs' Email Protector for Joomla: nested spans, each with a piece from either end of the address. */
export const emailProtector: Reader = {
  method: 'email_protector',
  *read({ data }) {
    const pieces = new Set(data.filter(({ name }) => HEAD.test(name)).map(({ node }) => node));
    for (const outer of pieces) {
      const spans = [outer, ...elementsUnder(outer, 6)];
      for (const span of spans) pieces.delete(span);
      const text = spans.reduceRight((inner, span) => partOf(span, HEAD) + inner + partOf(span, TAIL), '');
      // The copy that holds a link's target is hidden, and its parent's parent is the link.
      yield { node: outer.parent?.parent ?? outer, text };
    }
  },
};
