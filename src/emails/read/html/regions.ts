import type { AnyNode } from 'domhandler';
import { lineage, namesOf } from './traversal.js';

const MOST_ANCESTORS = 30;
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

export function isInPageFooter(node: AnyNode): boolean {
  return isInside(node, FOOTER);
}

/** True in the header, menu or footer, which a site repeats on every page. */
export function isInPageFrame(node: AnyNode): boolean {
  return isInside(node, FOOTER) || (isInside(node, HEADER) && !isInside(node, /^article /));
}
