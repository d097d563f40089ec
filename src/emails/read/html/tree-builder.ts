import { type ChildNode, Document, Element, type ParentNode, Text } from 'domhandler';
import { IMPLIED_ENDS, VOID_TAGS } from './tags.js';

/** As in browsers, deeper elements become siblings. It bounds every walk up or down the tree. */
export const MAX_DEPTH = 512;
/** Bounds memory: 5 MB of bare tags would make over a million nodes. */
export const MAX_NODES = 250_000;

/** All that is known of one tag name, so that a token costs one look-up. */
interface Tag {
  elements: Element[];
  openCount: number;
  isVoid: boolean;
  ends: ReadonlySet<string> | undefined;
}

/**
 * Builds a domhandler tree in constant time per token, where htmlparser2's own takes seconds on 100,000 nested
 * elements. Comments are left out.
 */
export class TreeBuilder {
  readonly document = new Document([]);
  readonly tags = new Map<string, Tag>();
  readonly all: Element[] = [];
  readonly texts: Text[] = [];
  private readonly openElements: Element[] = [];
  private readonly openTags: Tag[] = [];
  private parent: ParentNode = this.document;
  private lastChild: ChildNode | undefined;
  private nodeCount = 0;
  private lastPosition = 0;

  get isFull(): boolean {
    return this.nodeCount >= MAX_NODES;
  }

  text(data: string, at: number): void {
    const text = new Text(data);
    this.append(text, at);
    this.texts.push(text);
  }

  open(name: string, attribs: Record<string, string>, selfClosing: boolean, at: number): void {
    const tag = this.tagNamed(name);
    while (tag.ends?.has(this.openElements.at(-1)?.name ?? '')) this.pop();
    if (this.openElements.length >= MAX_DEPTH) this.pop();

    const element = new Element(name, attribs, []);
    this.append(element, at);
    tag.elements.push(element);
    this.all.push(element);
    if (tag.isVoid || (selfClosing && (name === 'svg' || this.tags.get('svg')?.openCount))) return;
    this.openElements.push(element);
    this.parent = element;
    this.lastChild = undefined;
    this.openTags.push(tag);
    tag.openCount++;
  }

  close(name: string): void {
    if (name === 'body' || name === 'html') return;
    if (this.openElements.at(-1)?.name === name) return this.pop();
    const tag = this.tags.get(name);
    if (tag?.openCount) {
      const remaining = tag.openCount - 1;
      while (tag.openCount > remaining) this.pop();
    } else if (name === 'p' || name === 'br') {
      // Browsers break the line at these two even when nothing opened them.
      this.open('br', {}, true, this.lastPosition);
    }
  }

  private tagNamed(name: string): Tag {
    let tag = this.tags.get(name);
    if (!tag) {
      tag = { elements: [], openCount: 0, isVoid: VOID_TAGS.has(name), ends: IMPLIED_ENDS.get(name) };
      this.tags.set(name, tag);
    }
    return tag;
  }

  private pop(): void {
    this.lastChild = this.openElements.pop();
    this.parent = this.lastChild?.parent ?? this.document;
    const tag = this.openTags.pop();
    if (tag) tag.openCount--;
  }

  private append(node: ChildNode, at: number): void {
    const { parent, lastChild: previous } = this;
    this.lastChild = node;
    node.parent = parent;
    node.startIndex = this.lastPosition = at;
    this.nodeCount++;
    if (previous) {
      previous.next = node;
      node.prev = previous;
      parent.children.push(node);
    } else {
      // Most elements have one child, and a first `push` would reserve room for seventeen.
      parent.children = [node];
    }
  }
}
