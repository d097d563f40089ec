import type { AnyNode } from 'domhandler';
import type { Placement } from '../../../result/placement.js';
import { isInPageFrame } from '../../html/regions.js';
import { HEADING_TAGS } from '../../html/tags.js';
import { lineage } from '../../html/traversal.js';
import type { VisibleText } from '../../html/visible-text.js';
import type { PageView } from './page-view.js';

/** One appearance of an address that was kept. */
export interface Appearance {
  email: string;
  node: AnyNode;
  /** Undefined in data for machines. */
  offset: number | undefined;
  place: string | undefined;
}

type Span = [start: number, end: number];
type Shown = Appearance & { offset: number };

/** A branch's card has a name, a postal address, a phone number and perhaps its hours. */
const LONGEST_CARD = 400;
const MOST_HEADINGS = 1000;

function spanOf(node: AnyNode, visible: VisibleText): Span {
  const after = [node, ...lineage(node, 20)].find(({ next }) => next)?.next;
  return [visible.offsetOf(node), after ? visible.offsetOf(after) : visible.text.length];
}

/** The largest element around an address that holds no other, if it is more than the address's own line. */
function cardOf({ node }: Shown, [from, to]: Span, visible: VisibleText): Span | undefined {
  let card: Span | undefined;
  for (const element of lineage(node, 12)) {
    const [start, end] = spanOf(element, visible);
    if (start < from || end > to || end - start > LONGEST_CARD) break;
    if (element.name === 'tr' || visible.text.slice(start, end).trim().includes('\n')) card = [start, end];
  }
  return card;
}

/** The lines that lead up to an address from the one before it, and the rest of its own line. */
function linesOf(offset: number, [from, to]: Span, text: string): Span {
  const lineEnd = (at: number): number => (text.indexOf('\n', at) + 1 || text.length + 1) - 1;
  const start = from > 0 && lineEnd(from) < offset ? lineEnd(from) : from;
  return [Math.max(start, offset - LONGEST_CARD), lineEnd(offset) <= to ? lineEnd(offset) : offset];
}

/** From the heading over an address to the next, where no other address stands under it. */
function sectionOf(offset: number, [from, to]: Span, headings: number[], text: string): Span | undefined {
  const start = headings.findLast((at) => at >= Math.max(from, offset - LONGEST_CARD) && at <= offset);
  const end = headings.find((at) => at > offset) ?? text.length;
  return start === undefined ? undefined : [start, end <= to ? end : linesOf(offset, [from, to], text)[1]];
}

/** The text that belongs to an address: its card, or else its heading's section, or else its lines. */
function textOf(shown: Shown, between: Span, headings: number[], visible: VisibleText): string {
  const { text } = visible;
  const card = cardOf(shown, between, visible);
  const isRow = lineage(shown.node, 4).some(({ name }) => name === 'tr');
  const section = card && isRow ? undefined : sectionOf(shown.offset, between, headings, text);
  const [start, end] = card ?? section ?? linesOf(shown.offset, between, text);
  // A card's heading may stand outside it.
  const words = text.slice(
    Math.min(start, section?.[0] ?? start),
    Math.min(end, shown.offset + LONGEST_CARD),
  );
  return words
    .replace(/\S*@\S*/g, '')
    .trim()
    .slice(0, LONGEST_CARD);
}

/** Where on the page each address stands, and what the page says beside it. Its most telling appearance counts. */
export function placementsOf(
  appearances: Appearance[],
  { page, visible }: PageView,
): Record<string, Placement> {
  const shown = appearances.filter((each): each is Shown => each.offset !== undefined);
  shown.sort((a, b) => a.offset - b.offset);
  const isList = shown.some(({ email }) => email !== shown[0]?.email);
  const headings = (isList ? [...HEADING_TAGS, 'dt', 'summary'] : [])
    .flatMap((tag) => page.elements(tag).slice(0, MOST_HEADINGS))
    .map((heading) => visible.offsetOf(heading))
    .sort((a, b) => a - b);

  const placements = new Map<string, Placement>();
  for (const [index, each] of shown.entries()) {
    const known = placements.get(each.email);
    if (known?.region === 'content') continue;
    const region = isInPageFrame(each.node, visible.text, each.offset) ? 'frame' : 'content';
    if (known?.region === region) continue;
    const before = shown.findLast(({ email }, at) => at < index && email !== each.email);
    const after = shown.find(({ email }, at) => at > index && email !== each.email);
    const between: Span = [before ? before.offset + 1 : 0, after?.offset ?? visible.text.length];
    placements.set(each.email, { region, text: isList ? textOf(each, between, headings, visible) : '' });
  }
  for (const { email, place = '' } of appearances) {
    if (!placements.has(email)) placements.set(email, { region: 'data', text: place.slice(0, LONGEST_CARD) });
  }
  return Object.fromEntries(placements);
}
