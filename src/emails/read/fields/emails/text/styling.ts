import { type AnyNode, type Element, isTag } from 'domhandler';
import type { Page } from '../../../html/page.js';
import { keysOf } from '../../../html/selectors.js';
import type { Styles } from '../../../html/styles.js';
import { following, lineage } from '../../../html/traversal.js';
import type { Visibility } from '../../../html/visibility.js';
import type { Effect, VisibleText } from '../../../html/visible-text.js';
import type { Mark } from './marks.js';

interface Styling {
  page: Page;
  styles: Styles;
  visibility: Visibility;
  unstyled: VisibleText;
  marks: Mark[];
  data: { name: string; value: string }[];
}

/** How far from its `@` an address may reach, with filler between its parts. */
const REACH = 160;
const MAX_NODES_PER_MARK = 200;
const MAX_ELEMENTS = 2000;
const GENERATED_AT = /@|\\0{0,4}40(?![1-9a-f])|\\000040/;

function* elementsNear({ start }: Mark, { page, unstyled }: Styling): Iterable<Element> {
  const around = unstyled.text.slice(Math.max(0, start - REACH), start + REACH);
  const at = Math.min(start, REACH);
  // One line more on each side, since the filler may be a hidden block.
  const from = start - at + around.lastIndexOf('\n', around.lastIndexOf('\n', at) - 1) + 1;
  const last = unstyled.nodeAt(start + REACH);
  let node: AnyNode | null = unstyled.nodeAt(from) ?? null;
  if (node) yield* lineage(node, 4);
  for (let seen = 0; node && node !== last && seen < MAX_NODES_PER_MARK; seen++) {
    node = following(node, page.document);
    if (node && isTag(node)) yield node;
  }
}

/** The elements for which CSS may write an `@`, itself or from an attribute. */
function elementsGeneratingAt({ page, styles, data }: Styling): Element[] {
  const names = [...new Set(data.filter(({ value }) => value.includes('@')).map(({ name }) => name))].slice(
    0,
    10,
  );
  const writesAt = (content: string): boolean =>
    GENERATED_AT.test(content) || names.some((name) => content.includes(name));
  if (!styles.css.match(/content\s*:[^;}]{1,200}/g)?.some(writesAt)) return [];
  const keys = new Set(styles.keysGenerating(writesAt));
  return page.all.filter((element) => keysOf(element).some((key) => keys.has(key)));
}

/** The styles that change how addresses read. Styling the rest of the page would cost much and change nothing. */
export function effectsOnAddresses(styling: Styling): Map<Element, Effect> {
  const elements = new Set(elementsGeneratingAt(styling).slice(0, MAX_ELEMENTS / 2));
  for (const mark of styling.marks) {
    if (elements.size >= MAX_ELEMENTS) break;
    for (const element of elementsNear(mark, styling)) elements.add(element);
  }
  const effects = new Map<Element, Effect>();
  for (const element of elements) {
    const effect = styling.visibility.effectOf(element);
    if (effect) effects.set(element, effect);
  }
  return effects;
}
