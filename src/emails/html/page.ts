import { type AnyNode, type Document, type Element, hasChildren, isTag, isText } from 'domhandler';
import { parseDocument } from 'htmlparser2';

/** A page parsed once, for every reader. */
export interface Page {
  /** The final URL, after redirects. */
  url: string;
  html: string;
  document: Document;
  /** The elements with this lower-case tag name, in document order. */
  elements(tag: string): readonly Element[];
}

function* descendants(root: AnyNode): Generator<AnyNode> {
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    if (hasChildren(node)) for (const child of node.children.toReversed()) stack.push(child);
  }
}

export function parsePage(html: string, url: string): Page {
  const document = parseDocument(html);
  const byTag = new Map<string, Element[]>();
  for (const node of descendants(document)) {
    if (!isTag(node)) continue;
    const sameTag = byTag.get(node.name);
    if (sameTag) sameTag.push(node);
    else byTag.set(node.name, [node]);
  }
  return { url, html, document, elements: (tag) => byTag.get(tag) ?? [] };
}

/** The first `maxLength` characters of the text under a node. */
export function textOf(root: AnyNode, maxLength: number): string {
  let text = '';
  for (const node of descendants(root)) {
    if (isText(node)) text += node.data;
    if (text.length >= maxLength) break;
  }
  return text.slice(0, maxLength);
}
