import { type AnyNode, isTag } from 'domhandler';
import { inlinePairs } from '../fields/labels.js';
import type { Outline, Span } from './outline.js';

const SENTENCE = /^(?=.{40})(?:\S+ ){5,}.*[a-z]|^(?:\S+ ){3,}\S+[.!]$/;
/** Sections about the seller's agent or the site, and the small print. */
const OTHER_TOPIC =
  /\b(?:brokers?|brokerage|agent|advis[oe]r|about us|contact|enquir\w+|inquir\w+|disclaimer|newsletter|subscribe|sign (?:in|up)|report|calculator|faqs?|demographics?|resources|articles|listed by)\b/i;
const SMALL_PRINT =
  /\b(?:all rights reserved|terms (?:of (?:use|service)|and conditions)|privacy (?:policy|notice)|has not (?:been )?(?:independently )?verified|no stake in the sale|information (?:in|on) this listing|assumes no responsibility)\b/i;
const OTHER_PLACE = /^(?:form|aside|header|button|a)$/;

const MOST_DEPTH = 30;

/** The names of the elements around a node, short of those around the whole. */
function ancestors(outline: Outline, node: AnyNode, whole: Span): string[] {
  const names = [];
  for (let outer = node.parent; outer && isTag(outer) && names.length < MOST_DEPTH; outer = outer.parent) {
    // Some sites wrap the whole page in one form.
    const span = outline.spanOf(outer);
    if (span && span.from <= whole.from && span.to >= whole.to) break;
    names.push(outer.name);
  }
  return names;
}

export interface ProseSection {
  heading: string;
  lines: string[];
}

/** The seller's paragraphs and lists within a span, under whatever headings they have. */
export function proseSections(outline: Outline, { from, to }: Span): ProseSection[] {
  let section: ProseSection = { heading: '', lines: [] };
  const sections = [section];
  for (let start = from, end = from; start < to; start = end) {
    const piece = outline.pieces[start];
    if (!piece) break;
    while (end < to && outline.pieces[end]?.line === piece.line) end++;
    const text = outline.text({ from: start, to: end });
    const around = ancestors(outline, piece.node, { from, to });
    if (around.some((name) => OTHER_PLACE.test(name) || name === 'h1')) continue;
    if (around.some((name) => /^h[2-6]$/.test(name))) {
      section = { heading: text, lines: [] };
      sections.push(section);
    } else if (!SMALL_PRINT.test(text) && inlinePairs(text).length === 0) {
      const isListed = (section.heading || section.lines.length > 0) && around.includes('li');
      if (isListed || SENTENCE.test(text)) section.lines.push(text);
    }
  }
  return sections.filter(({ heading, lines }) => lines.length > 0 && !OTHER_TOPIC.test(heading));
}
