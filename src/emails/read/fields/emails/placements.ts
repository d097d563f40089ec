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

/** The text that belongs to an address: its card, its heading's section, or what leads up to it from the one before. */
function textOf(shown: Shown, between: Span, headings: number[], visible: VisibleText): string {
  const { text } = visible;
  const [from, to] = [Math.max(between[0], shown.offset - LONGEST_CARD), between[1]];
  const card = cardOf(shown, between, visible);
  const isRow = lineage(shown.node, 4).some(({ name }) => name === 'tr');
  const heading = card && isRow ? undefined : headings.findLast((at) => at >= from && at <= shown.offset);
  const lineEnd = (at: number): number => (text.indexOf('\n', at) + 1 || text.length + 1) - 1;
  const start = Math.min(
    card?.[0] ?? heading ?? (lineEnd(from) < shown.offset && from > 0 ? lineEnd(from) : from),
    heading ?? Infinity,
  );
  const nextHeading =
    heading === undefined || card ? undefined : headings.find((at) => at > shown.offset && at <= to);
  const end =
    card?.[1] ?? nextHeading ?? (lineEnd(shown.offset) <= to ? lineEnd(shown.offset) : shown.offset);
  const words = text.slice(start, Math.min(end, shown.offset + LONGEST_CARD));
  // A mailbox is judged apart from the words beside it.
  return words
    .replace(/\S*@\S*/g, '')
    .trim()
    .slice(0, LONGEST_CARD);
}

function regionOf({ node, offset }: Appearance): Placement['region'] {
  if (offset === undefined) return 'data';
  return isInPageFrame(node) ? 'frame' : 'content';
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
    const [known, region] = [placements.get(each.email), regionOf(each)];
    if (known && (known.region === 'content' || region === 'frame')) continue;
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
