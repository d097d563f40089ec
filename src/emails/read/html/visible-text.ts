import { type AnyNode, type ChildNode, type Element, type ParentNode, isTag, isText } from 'domhandler';
import { BLOCK_TAGS, UNSHOWN_TAGS } from './tags.js';
import { lineage } from './traversal.js';

/** How styles change the way that one element reads. */
export interface Effect {
  omitted?: boolean;
  separate?: boolean;
  reversed?: boolean;
  before?: string;
  after?: string;
}

const INVISIBLE = /[\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]/g;
const WIDE = /[\uff01-\uff5e\ufe6b\u2024]/g;
const RIGHT_TO_LEFT_RUN = /\u202e([^\u202c]{1,254})/g;
const NEEDS_TIDYING = /[^\x20-\x7e\xc0-\u1fff]| {2}/;

const MIRRORED: Record<string, string> = { '(': ')', ')': '(', '[': ']', ']': '[' };

/** Text as it reads from right to left, where brackets turn round too. */
export function reverse(text: string): string {
  return Array.from(text, (character) => MIRRORED[character] ?? character)
    .reverse()
    .join('');
}

/** Text as the eye takes it: no invisible characters, full-width forms as ASCII, single spaces. */
export function tidy(text: string): string {
  if (!NEEDS_TIDYING.test(text)) return text;
  return text
    .replace(RIGHT_TO_LEFT_RUN, (_, run: string) => reverse(run))
    .replace(INVISIBLE, '')
    .replace(WIDE, (character) => character.normalize('NFKC'))
    .replace(/(?<=[a-z])。(?=(?:com|net|org|cn|jp)\b)/g, '.')
    .replace(/[\u2010\u2011]|(?<=\d)[\u2212\u30fc](?=\d)/g, '-')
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
    private readonly isReversed = false,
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
    const run = this.runs[before + 1];
    const next = run?.start ?? this.text.length;
    const hasText = run && (run.node === node || lineage(run.node, 8).some((element) => element === node));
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
    if (effect) this.renderStyled(node, effect);
    else for (const child of node.children) this.render(child);
    if (isBlock) this.breakLine();
  }

  private renderStyled(element: Element, { reversed, before = '', after = '' }: Effect): void {
    // Right to left inside right to left changes nothing.
    if (reversed && !this.isReversed)
      return this.write(reverse(before + new VisibleText(element, this.effects, true).text + after), element);
    this.write(before, element);
    for (const child of element.children) this.render(child);
    this.write(after, element);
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
