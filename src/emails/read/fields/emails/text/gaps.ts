import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { textOf } from '../../../html/page.js';
import { lineage } from '../../../html/traversal.js';

const ICON_CLASS = /icon|(?:^|\s)(?:fa|bi)\b/;
/** Tailwind's and Bootstrap's names for a box that lays its children out apart. */
const LAYOUT_CLASS = /(?:^|\s)(?:d-|inline-)?(?:flex|grid)(?:\s|$)/;
const LAYOUT_STYLE = /display:\s*(?:inline-)?(?:flex|grid)/;
const WHOLE_ADDRESS = /^[\w.+-]{2,64}@[\w-]+\.[\w.-]+\s*$/;

/** An icon font may draw its picture from one letter. */
function isIcon(element: Element): boolean {
  return (
    element.name === 'img' || (ICON_CLASS.test(element.attribs.class ?? '') && textOf(element, 2).length < 2)
  );
}

function isLaidOut({ parent }: Element): boolean {
  if (!parent || !isTag(parent)) return false;
  return LAYOUT_CLASS.test(parent.attribs.class ?? '') || LAYOUT_STYLE.test(parent.attribs.style ?? '');
}

function isLinkToPage({ name, attribs }: Element): boolean {
  return name === 'a' && !/mailto:|@/i.test(attribs.href ?? '@');
}

/** True where a visitor sees a gap before a node, though the source has no space there. */
export function followsGap(node: AnyNode): boolean {
  const before = node.prev ?? lineage(node, 3).find(({ prev }) => prev)?.prev;
  if (!before || !isTag(before)) return false;
  if (isIcon(before)) return true;
  // An address may also be split on purpose, so the weaker signs count only for one that is whole by itself.
  return isText(node) && WHOLE_ADDRESS.test(node.data) && (isLaidOut(before) || isLinkToPage(before));
}
