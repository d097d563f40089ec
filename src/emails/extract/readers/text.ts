import { type AnyNode, type Element, isText } from 'domhandler';
import { lineage } from '../../html/traversal.js';
import type { VisibleText } from '../../html/visible-text.js';
import { cleanAddress } from '../address.js';
import { disguiseOf } from '../cloaks/disguises.js';
import type { PageView } from '../page-view.js';
import type { Reader, Sighting } from '../reader.js';
import { matchAt, matchesIn } from '../text/matches.js';

function seamsIn(visible: VisibleText, start: number, end: number): number[] {
  return visible
    .runsIn(start, end)
    .map((run) => run.start)
    .filter((seam) => seam > start);
}

/** A link that shows its own target is whole, however close the words around it stand. */
function repeatsLink(node: AnyNode): boolean {
  const shown = isText(node) && node.data.length < 300 ? node.data.trim().toLowerCase() : '';
  const isTarget = ({ attribs }: Element): boolean =>
    attribs.href?.toLowerCase().split('?')[0] === `mailto:${shown}`;
  return lineage(node, 3).some(isTarget) && cleanAddress(shown) !== undefined;
}

/** The addresses that styles took out of the text, so that a report can say why they are missing. */
function* hidden({ unstyled, visible, visibility, business }: PageView): Iterable<Sighting> {
  if (unstyled === visible) return;
  for (const { text, start, flaw } of matchesIn(unstyled.text, business)) {
    const node = unstyled.nodeAt(start);
    if (node && !flaw && visibility.isConcealed(node)) yield { node, text, flaw: 'hidden' };
  }
}

/** Addresses written out in the text that a visitor sees. */
export const text: Reader = {
  method: 'text',
  *read(view) {
    const { visible, marks, page, business } = view;
    const surroundings = {
      hosts: business.hosts,
      seamsIn: (start: number, end: number) => seamsIn(visible, start, end),
    };
    for (const { sign, start: at } of marks) {
      const node = visible.nodeAt(at);
      if (sign !== '@' || !node || repeatsLink(node)) continue;
      const match = matchAt(visible.text, at, surroundings);
      if (!match) continue;
      const nodes = visible.runsIn(match.start, match.start + match.text.length).map((run) => run.node);
      const cloak = match.flaw ? undefined : disguiseOf(page, nodes, match.text);
      yield { node, text: match.text, offset: match.start, flaw: match.flaw, cloak };
    }
    yield* hidden(view);
  },
};
