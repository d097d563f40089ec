import { type AnyNode, type Element, isText } from 'domhandler';
import { textOf } from '../../../html/page.js';
import { lineage } from '../../../html/traversal.js';
import { cleanAddress, domainOf } from '../address.js';
import { disguiseOf } from '../cloaks/disguises.js';
import type { PageView } from '../page-view.js';
import type { Reader, Sighting } from '../reader.js';
import { isFreeMail } from '../rules/free-mail.js';
import { captionLengthOf } from '../text/captions.js';
import { endsEarly } from '../text/cut-links.js';
import { matchAt, matchesIn } from '../text/matches.js';
import { asSeen, seamsIn } from '../text/runs.js';

const PROFILE = /\/@|\/author\/|^https?:\/\/(?:www\.)?(?:instagram|tiktok|twitter|x|threads)\.(?:com|net)\//;

/** The link around a node, unless the address runs on outside it. */
function linkAround(node: AnyNode, levels: number): Element | undefined {
  const link = lineage(node, levels).find(({ name }) => name === 'a');
  return link && !endsEarly(link) ? link : undefined;
}

/** A link whose whole text is an address, which ends there however close the words around it stand. */
function linkShowing(node: AnyNode): { address: string; href: string } | undefined {
  const link = linkAround(node, 3);
  const shown = link && isText(node) && node.data.length < 300 ? node.data.trim() : '';
  const address = link && textOf(link, 300).trim() === shown && cleanAddress(shown);
  return address ? { address, href: link.attribs.href?.toLowerCase() ?? '' } : undefined;
}

/** The address that the link around a node goes to, or else where it goes. */
function targetAround(node: AnyNode): string {
  const href = linkAround(node, 5)?.attribs.href ?? '';
  return href
    .slice(0, 300)
    .toLowerCase()
    .replace(/^mailto:|\?.*/g, '');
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
export const plainText: Reader = {
  method: 'text',
  *read(view) {
    const { visible, marks, page, business } = view;
    const surroundings = {
      hosts: business.hosts,
      seamsIn: (start: number, end: number) => seamsIn(visible, start, end),
    };
    for (const { sign, start: at } of marks) {
      const node = visible.nodeAt(at);
      if (sign !== '@' || !node) continue;
      const link = linkShowing(node);
      // The reader of links has this one.
      if (link && link.href.split('?')[0] === `mailto:${link.address}`) continue;
      const match = matchAt(visible.text, at, surroundings);
      if (!match) continue;
      const target = targetAround(node);
      // A link's other words may be glued to the address that it goes to.
      const isTarget = isText(node) && node.data.length < 300 && node.data.trim().toLowerCase() === target;
      if (isTarget && match.text.length > target.length + 1) continue;
      const seen = asSeen(visible, at);
      const { text: read, flaw } = (seen && matchAt(seen.text, seen.at, business)) ?? match;
      const whole = link && read !== target && read.length > link.address.length + 1 ? link.address : read;
      const caption = whole === match.text && whole !== target ? captionLengthOf(match, at, view) : undefined;
      const text = whole.slice(caption);
      const isProfile =
        PROFILE.test(target) &&
        !isFreeMail(domainOf(text)) &&
        (link?.href.includes('/@') || !business.owns(domainOf(text)));
      const nodes = visible.runsIn(match.start, match.start + match.text.length).map((run) => run.node);
      const written = visible.text.slice(match.start, match.start + match.text.length).toLowerCase();
      const cloak = flaw ? undefined : disguiseOf(page, nodes, text === match.text ? written : text);
      const offset = match.start + (caption ?? 0);
      const doubt = caption === undefined ? undefined : 'unclear_start';
      yield { node, text, offset, flaw: isProfile ? 'handle' : flaw, cloak, doubt };
    }
    yield* hidden(view);
  },
};
