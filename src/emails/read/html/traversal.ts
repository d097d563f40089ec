import { type AnyNode, type Element, hasChildren, isTag } from 'domhandler';

/** The node after this one in document order, within `root`. */
export function following(node: AnyNode, root: AnyNode): AnyNode | null {
  const firstChild = hasChildren(node) && node.children[0];
  if (firstChild) return firstChild;
  for (let at: AnyNode | null = node; at && at !== root; at = at.parent) {
    if (at.next) return at.next;
  }
  return null;
}

/** The elements among the first `maxNodes` nodes under `root`. */
export function elementsUnder(root: AnyNode, maxNodes: number): Element[] {
  const elements: Element[] = [];
  let node = following(root, root);
  for (let seen = 0; node && seen < maxNodes; seen++, node = following(node, root)) {
    if (isTag(node)) elements.push(node);
  }
  return elements;
}

/** The node, if it is an element, and the elements around it, innermost first. */
export function lineage(node: AnyNode, maxLength: number): Element[] {
  const elements: Element[] = [];
  for (let at: AnyNode | null = node; at && elements.length < maxLength; at = at.parent) {
    if (isTag(at)) elements.push(at);
  }
  return elements;
}

const MAX_NAMES_LENGTH = 400;
const MAX_CLASSES = 20;

export function classesOf({ attribs }: Element): string[] {
  return attribs.class?.slice(0, MAX_NAMES_LENGTH).split(/\s+/, MAX_CLASSES) ?? [];
}

/** What an element's author called it: its id, classes and role. */
export function namesOf({ attribs }: Element): string {
  return [attribs.id, attribs.class, attribs.role].map((name) => name?.slice(0, MAX_NAMES_LENGTH)).join(' ');
}
