import { type AnyNode, type Element, isTag, isText, type Text } from 'domhandler';

/** One text node. Pieces with the same `line` are shown on one line. */
export interface Piece {
  text: string;
  node: Text;
  line: number;
  /** Whether white space, or the seam between two elements, comes before it. */
  spaced: boolean;
}

/** The pieces of a node: `from` up to, but not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

/** Struck-out text is left out too: it is an old price. */
const UNSEEN = /^(s|del|strike|script|style|noscript|template|svg|iframe|select|textarea|head|title)$/;
const INLINE = /^(a|abbr|b|bdi|big|em|font|i|img|label|mark|small|span|strong|sub|sup|time|u|wbr)$/;

/** Collapses white space. Control characters go too: PostgreSQL refuses NUL, and terminals obey the rest. */
export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim();
}

/** A page's text in reading order, with the stretch of it that each element covers. */
export class Outline {
  readonly pieces: Piece[] = [];
  private readonly spans = new Map<AnyNode, Span>();

  /** Walks with a stack of its own, since pages can nest deeper than the call stack. */
  constructor(root: AnyNode, isSkipped: (element: Element) => boolean = () => false) {
    const stack: [node: AnyNode, opened?: Span][] = [[root]];
    let line = 0;
    let spaced = false;
    for (let step = stack.pop(); step; step = stack.pop()) {
      const [node, opened] = step;
      if (isTag(node) && !INLINE.test(node.name)) line++;
      const span = { from: this.pieces.length, to: this.pieces.length + 1 };
      if (opened) {
        opened.to = this.pieces.length;
      } else if (isText(node)) {
        const text = tidy(node.data);
        if (text) {
          this.spans.set(node, span);
          this.pieces.push({ text, node, line, spaced: spaced || /^\s/.test(node.data) });
        }
        spaced = !text || /\s/.test(node.data.slice(-1));
      } else if ('children' in node && !(isTag(node) && (UNSEEN.test(node.name) || isSkipped(node)))) {
        spaced ||= node.prev !== null && isTag(node.prev);
        this.spans.set(node, span);
        stack.push([node, span]);
        for (const child of node.children.toReversed()) stack.push([child]);
      }
    }
  }

  /** Nothing for a node that was skipped or holds no text. */
  spanOf(node: AnyNode | null | undefined): Span | undefined {
    const span = node ? this.spans.get(node) : undefined;
    return span && span.to > span.from ? span : undefined;
  }

  text({ from, to }: Span = { from: 0, to: this.pieces.length }): string {
    return this.pieces
      .slice(from, to)
      .map((piece, index, pieces) => {
        if (index === 0) return piece.text;
        if (piece.line !== pieces[index - 1]?.line) return `\n${piece.text}`;
        return piece.spaced ? ` ${piece.text}` : piece.text;
      })
      .join('');
  }

  textOf(node: AnyNode | null | undefined): string {
    const span = this.spanOf(node);
    return span ? this.text(span) : '';
  }

  /** The outermost node around `node` whose text ends by `to` and starts no earlier. */
  wrapper(node: AnyNode, { from, to }: Span): AnyNode {
    let outer = node;
    for (;;) {
      const span = this.spanOf(outer.parent);
      if (!outer.parent || !span || span.from < from || span.to > to) return outer;
      outer = outer.parent;
    }
  }
}
