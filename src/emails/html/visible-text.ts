import { type AnyNode, type ChildNode, type Element, type ParentNode, isTag, isText } from 'domhandler';
import { BLOCK_TAGS, UNSHOWN_TAGS } from './tags.js';

/** How styles change the way that one element reads. */
export interface Effect {
  omitted?: boolean;
  separate?: boolean;
  reversed?: boolean;
  before?: string;
  after?: string;
}

const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]/g;
const WIDE = /[\uff01-\uff5e\ufe6b\u2024]/g;
const RIGHT_TO_LEFT_RUN = /\u202e([^\u202c]{1,254})/g;
const NEEDS_TIDYING = /[^\x20-\x7e\xc0-\u1fff]| {2}/;

export const reverse = (text: string): string => [...text].reverse().join('');

/** Text as the eye takes it: no invisible characters, full-width forms as ASCII, single spaces. */
export function tidy(text: string): string {
  if (!NEEDS_TIDYING.test(text)) return text;
  return text
    .replace(RIGHT_TO_LEFT_RUN, (_, run: string) => reverse(run))
    .replace(INVISIBLE, '')
    .replace(WIDE, (character) => character.normalize('NFKC'))
    .replace(/\s+/g, ' ');
}

/** The index of the last item whose key is at most `limit`, or -1. */
function lastAtMost<T>(items: readonly T[], limit: number, keyOf: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(items[middle] as T) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A stretch of the text that one node gave. */
export interface Run {
  start: number;
  node: AnyNode;
}

/** A page's text, a line to each block, with the way back from any offset to its node. */
export class VisibleText {
  readonly text: string;
  private readonly runs: Run[] = [];
  private written = '';
  private lastCharacter = '\n';

  constructor(
    root: ParentNode,
    private readonly effects: ReadonlyMap<Element, Effect> = new Map(),
  ) {
    for (const child of root.children) this.render(child);
    this.text = this.written;
  }

  /** The runs that overlap a span of the text. */
  runsIn(start: number, end: number): Run[] {
    return this.runs.slice(Math.max(0, this.runIndexAt(start)), this.runIndexAt(end - 1) + 1);
  }

  nodeAt(offset: number): AnyNode | undefined {
    return this.runs[this.runIndexAt(offset)]?.node;
  }

  /** Where a node's text starts, or would start if it had any. */
  offsetOf(node: AnyNode): number {
    const before = lastAtMost(this.runs, (node.startIndex ?? 0) - 1, (run) => run.node.startIndex ?? 0);
    const next = this.runs[before + 1]?.start ?? this.text.length;
    const hasText = isText(node) || (isTag(node) && !UNSHOWN_TAGS.has(node.name) && node.children.some(isText));
    return !hasText && this.text[next - 1] === '\n' ? next - 1 : next;
  }

  private runIndexAt(offset: number): number {
    return lastAtMost(this.runs, offset, (run) => run.start);
  }

  private render(node: ChildNode): void {
    if (isText(node)) return this.write(node.data, node);
    if (!isTag(node) || isUnshown(node)) return;
    const effect = this.effects.size > 0 ? this.effects.get(node) : undefined;
    if (effect?.omitted) return;

    const isBlock = effect?.separate ?? BLOCK_TAGS.has(node.name);
    if (isBlock) this.breakLine();
    if (effect?.before) this.write(effect.before, node);
    if (effect?.reversed) this.write(reverse(new VisibleText(node, this.effects).text), node);
    else for (const child of node.children) this.render(child);
    if (effect?.after) this.write(effect.after, node);
    if (isBlock) this.breakLine();
  }

  private write(data: string, node: AnyNode): void {
    const followsSpace = this.lastCharacter === '\n' || this.lastCharacter === ' ';
    const words = tidy(followsSpace ? data.trimStart() : data);
    if (!words) return;
    this.runs.push({ start: this.written.length, node });
    this.written += words;
    this.lastCharacter = words.charAt(words.length - 1);
  }

  private breakLine(): void {
    if (this.lastCharacter === '\n') return;
    this.written += this.lastCharacter = '\n';
  }
}

/** A template is inert, unless it is a serialised shadow root. */
export function isUnshown({ name, attribs }: Element): boolean {
  return UNSHOWN_TAGS.has(name) || (name === 'template' && !('shadowrootmode' in attribs));
}
