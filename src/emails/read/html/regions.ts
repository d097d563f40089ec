import type { AnyNode } from 'domhandler';
import { lineage, namesOf } from './traversal.js';

const MOST_ANCESTORS = 30;
const LAST_LINES = 200;
/** A page's wrapper may be named after what it has, as in `has-sticky-footer`. */
const WRAPPER = /^(?:html|body|main)$/;
const FOOTER =
  /(?<!(?:has|no|with|sticky|fixed|card|modal)[-_])footer|contentinfo|colophon|copyright|credits/i;
const HEADER = /(?:^|\s)(?:header|nav|banner|masthead|navbar|(?:site|main)[-_]header|top[-_]?bar)(?:\s|$)/i;

function isInside(node: AnyNode, region: RegExp): boolean {
  return lineage(node, MOST_ANCESTORS).some(
    (element) => !WRAPPER.test(element.name) && region.test(`${element.name} ${namesOf(element)}`),
  );
}

export function isInFooterElement(node: AnyNode): boolean {
  return isInside(node, FOOTER);
}

/** True in a footer, or on a page's last lines beside its copyright notice. `offset` is the node's place in `text`. */
export function isInPageFooter(node: AnyNode, text: string, offset: number): boolean {
  const isLast = text.length - offset < LAST_LINES;
  const notice = isLast ? text.indexOf('©', Math.max(0, offset - LAST_LINES)) : -1;
  return (notice !== -1 && !text.slice(offset, notice).includes('\n')) || isInFooterElement(node);
}

/** True in the header, menu or footer, which a site repeats on every page. */
export function isInPageFrame(node: AnyNode, text: string, offset: number): boolean {
  return isInPageFooter(node, text, offset) || (isInside(node, HEADER) && !isInside(node, /^article /));
}
