import type { VisibleText } from '../../../html/visible-text.js';
import { followsGap } from './gaps.js';

/** What a site puts inside an address, for its linked stylesheet to hide. */
const FILLER = /^[\w.-]{0,12}(?:spam|remove(?!r)|entfernen|go.?away|^null$)[\w.-]{0,12}$/i;
const REACH = 100;

/** The positions in a span of the text where a new tag starts. */
export function seamsIn(visible: VisibleText, start: number, end: number): number[] {
  return visible
    .runsIn(start, end)
    .map((run) => run.start)
    .filter((seam) => seam > start);
}

/** The text around an `@` as the eye takes it: icons and layout part words, and filler is gone. Undefined if that is as written. */
export function asSeen(visible: VisibleText, at: number): { text: string; at: number } | undefined {
  const runs = visible.runsIn(Math.max(0, at - REACH), at + REACH);
  const seen = { text: '', at: 0 };
  let differs = false;
  for (const [index, { start, node }] of runs.entries()) {
    const from = Math.max(start, at - REACH);
    const end = runs[index + 1]?.start ?? at + REACH;
    const words = visible.text.slice(from, end);
    const isGlued = /\w/.test(visible.text.charAt(start - 1)) || start === at + 1;
    // Only a tag that touches the address can change it.
    const touches = isGlued && !/\s/.test(visible.text.slice(Math.min(start, at), Math.max(start, at)));
    const isFiller =
      touches && FILLER.test(words) && !node.prev && !node.next && !!node.parent?.prev && !!node.parent.next;
    const isParted = touches && start !== at && start !== at + 1 && followsGap(node);
    differs ||= isFiller || isParted;
    if (isParted) seen.text += ' ';
    if (at >= start && at < end) seen.at = seen.text.length + at - from;
    if (!isFiller) seen.text += words;
  }
  return differs ? seen : undefined;
}
