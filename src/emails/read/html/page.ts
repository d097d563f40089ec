import { type AnyNode, type Document, type Element, isText, type Text } from 'domhandler';
import { Scanner } from './scanner.js';
import { following } from './traversal.js';
import { TreeBuilder } from './tree-builder.js';

/** A page parsed once, for every reader. */
export interface Page {
  /** The final URL, after redirects. */
  url: string;
  html: string;
  document: Document;
  /** Every element, in document order. */
  all: readonly Element[];
  /** Every text node, in document order. */
  texts: readonly Text[];
  /** The page has more nodes than are read. */
  isCut: boolean;
  /** The elements with this lower-case tag name, in document order. */
  elements(tag: string): readonly Element[];
}

/** Parses any text as HTML, in time linear in its length. */
export function parsePage(html: string, url: string): Page {
  const builder = new TreeBuilder();
  new Scanner(html, builder).run();
  const { document, all, texts, tags, isFull } = builder;
  return { url, html, document, all, texts, isCut: isFull, elements: (tag) => tags.get(tag)?.elements ?? [] };
}

const SPARE_NODES = 64;

/** The first `maxLength` characters of the text under a node. The work is bounded by `maxLength` too. */
export function textOf(root: AnyNode, maxLength: number): string {
  let text = '';
  let nodesLeft = maxLength + SPARE_NODES;
  for (let node: AnyNode | null = root; node && nodesLeft-- > 0; node = following(node, root)) {
    if (isText(node)) text += node.data.slice(0, maxLength - text.length);
    if (text.length >= maxLength) break;
  }
  return text;
}
