import { type AnyNode, type Element, isTag } from 'domhandler';
import type { Piece } from '../page/outline.js';
import { type Label, labelNamed, YEARLY } from './labels.js';

/** With no colon, "Real Estate" or "Sales" can be a link in a menu, and "Seller Financing" a badge. */
export function isMereWord(label: Label, text: AnyNode, holder: AnyNode): boolean {
  const wrappers: Element[] = [];
  for (let node: AnyNode | null = text; node && node !== holder.parent; node = node.parent)
    if (isTag(node)) wrappers.push(node);
  if (wrappers.some(({ name, attribs }) => name === 'a' && /^(\/|https?:)/.test(attribs.href ?? '')))
    return true;
  return label === 'narrative' && !wrappers.some(({ name }) => /^(dt|t[hd]|h[2-6])$/.test(name));
}

/** Neither "Monthly <b>Revenue</b>" nor "Catering <b>Revenue</b>" is the label "Revenue". */
export function isQualified(label: Label, pieces: readonly Piece[], index: number): boolean {
  const [before, piece] = [pieces[index - 1], pieces[index]];
  if (!before || before.line !== piece?.line) return false;
  if (/\b(monthly|weekly|projected|potential|average)$/i.test(before.text)) return true;
  const opensLine = pieces[index - 2]?.line !== piece.line && before.node.next !== null;
  return (
    YEARLY.includes(label) &&
    opensLine &&
    /^[a-z-]+( [a-z-]+)?$/i.test(before.text) &&
    !labelNamed(`${before.text} ${piece.text}`)
  );
}

const isControl = (node: AnyNode): boolean => isTag(node) && /^(input|select)$/.test(node.name);
const hasControl = (node: AnyNode): boolean =>
  isControl(node) || (isTag(node) && node.children.some(isControl));

/** An enquiry form asks for the buyer's city and state. */
export function isFormField(label: Label, holder: AnyNode): boolean {
  if (!['city', 'state', 'country'].includes(label)) return false;
  return [holder, holder.next, holder.next?.next].some((node) => node && hasControl(node));
}
