import { type AnyNode, type Element, isTag } from 'domhandler';
import type { Layer } from '../listing.js';
import type { ListingContent } from '../page/listing-content.js';
import type { Outline, Piece, Span } from '../page/outline.js';
import { inlinePairs, labelNamed, type Pair, yearIn } from './labels.js';
import { isFormField, isMereWord, isQualified } from './look-alikes.js';

export interface LabelledValue extends Pair {
  layer: Layer;
}

/** What stands between a label and its value: a colon, a footnote mark, a note such as "(SDE)". */
const ANNOTATION = /^(?:[:*?]|\((?:[a-z][^)]*|20\d\d)\) ?:?)$/i;
const FIGURE = /^(?:[A-Z]{0,3} ?[$£€]|\d|n\/a$|not disclosed$)/i;

const MOST_COLUMNS = 12;

/** "2023 Revenue" only starts as one. */
function isFigure(text: string): boolean {
  return FIGURE.test(text) && !labelNamed(text.split('\n', 1)[0] ?? '');
}

function elementsIn(node: AnyNode | null | undefined): Element[] {
  return node && 'children' in node ? node.children.filter(isTag) : [];
}

/** For a row of labels above a single row of figures, in a table or a grid, the cell below. */
function cellBelow(outline: Outline, cell: AnyNode): Element | undefined {
  const headings = elementsIn(cell.parent);
  const row = outline.spanOf(cell.parent);
  if (!row || headings.length > MOST_COLUMNS) return undefined;
  const labels = headings.filter((heading) => labelNamed(outline.textOf(heading)));
  if (labels.length <= Math.max(1, headings.length / 2)) return undefined;
  if (headings.some((heading) => isFigure(outline.textOf(heading)))) return undefined;
  let below = outline.pieces[row.to]?.node.parent;
  while (below && outline.spanOf(below)?.from === row.to) {
    if (elementsIn(below).length === headings.length) {
      const hasMoreRows =
        elementsIn(below.parent).filter((other) => isFigure(outline.textOf(other))).length > 1;
      return hasMoreRows ? undefined : elementsIn(below)[headings.findIndex((heading) => heading === cell)];
    }
    below = below.parent;
  }
  return undefined;
}

/** Tiles show the figure above its label. */
function figureAbove(outline: Outline, holder: AnyNode, label: Span): Span | undefined {
  const tile = outline.spanOf(holder.parent);
  if (!tile || tile.from === label.from || outline.text(label).endsWith(':')) return undefined;
  const endsInLabel = tile.to === label.to || labelNamed(outline.pieces[tile.to - 1]?.text ?? '');
  if (!endsInLabel || !isFigure(outline.pieces[tile.from]?.text ?? '')) return undefined;
  const before = outline.pieces[label.from - 1];
  return before && outline.spanOf(outline.wrapper(before.node, { from: tile.from, to: label.from }));
}

/** A label with no spelling of its own shows by its colon, and by being marked up as the one before it is. */
function isLabelLike({ text, node: { parent } }: Piece, known: Piece | undefined): boolean {
  const model = known?.node.parent;
  if (!parent || !model || parent === model || !isTag(parent) || !isTag(model)) return false;
  return parent.name === model.name && /^[a-z &]+:$/i.test(text) && !/time|^[fp]t/i.test(text);
}

/** The rest of the label's line, or else the next block, and never past the label's container or the next label. */
function textAfter(outline: Outline, holder: AnyNode, label: Span): Span | undefined {
  const { pieces } = outline;
  const first = pieces[label.to];
  const limit = outline.spanOf(holder.parent)?.to ?? 0;
  if (!first || label.to >= limit) return undefined;
  const next = outline.wrapper(first.node, { from: label.to, to: limit });
  const block = outline.spanOf(next);
  if (isTag(next) && next.name === 'dt') return undefined;
  if (isTag(next) && next.name === 'dd') return block;
  const belongs = (index: number): boolean => {
    const piece = pieces[index];
    if (!piece || index >= limit || (index >= (block?.to ?? 0) && piece.line !== first.line)) return false;
    return !labelNamed(piece.text) && !isLabelLike(piece, pieces[label.from]);
  };
  let to = label.to;
  while (belongs(to)) to++;
  return { from: label.to, to };
}

function valueOf(outline: Outline, holder: AnyNode, label: Span): Span | undefined {
  const below = cellBelow(outline, holder);
  if (below) return outline.spanOf(below);
  if (isTag(holder) && /^t[hd]$/.test(holder.name)) {
    // A row of several years' figures does not say which one is current.
    const row = elementsIn(holder.parent);
    if (isFigure(outline.textOf(row[row.indexOf(holder) + 2]))) return undefined;
  }
  return figureAbove(outline, holder, label) ?? textAfter(outline, holder, label);
}

function pairsAt(outline: Outline, index: number): LabelledValue[] {
  const { pieces } = outline;
  const piece = pieces[index];
  if (!piece) return [];
  const span = { from: index, to: index + 1 };
  if (!labelNamed(piece.text)) {
    if (inlinePairs(piece.text).length === 0) return [];
    while (pieces[span.to]?.line === piece.line && !labelNamed(pieces[span.to]?.text ?? '')) span.to++;
    return inlinePairs(outline.text(span)).map((pair) => ({ ...pair, layer: 'labelled_text' }));
  }
  while (ANNOTATION.test(pieces[span.to]?.text ?? '')) span.to++;
  const name = outline.text(span).replaceAll('\n', ' ');
  const label = labelNamed(name);
  const holder = outline.wrapper(piece.node, span);
  if (!label || (!name.endsWith(':') && isMereWord(label, piece.node, holder))) return [];
  if (isQualified(label, pieces, index) || isFormField(label, holder)) return [];
  const value = valueOf(outline, holder, span);
  if (!value || value.to === value.from) return [];
  const layer = pieces[value.from]?.line === piece.line ? 'labelled_text' : 'dom';
  const text = outline.text(value).replace(/^: ?/, '');
  return [{ label, name: name.replace(/[ *?:]+$/, ''), year: yearIn(name), value: text, layer }];
}

/** Every label with its value, in the page's order, except that those inside the description come last. */
export function readLabelledValues({ outline, end, description }: ListingContent): LabelledValue[] {
  const fields: LabelledValue[] = [];
  const described: LabelledValue[] = [];
  for (let index = 0; index < end; index++) {
    const isDescribed = description && index >= description.from && index < description.to;
    for (const pair of pairsAt(outline, index)) {
      if (isDescribed) described.push({ ...pair, layer: 'description' });
      else fields.push(pair);
    }
  }
  return [...fields, ...described];
}
