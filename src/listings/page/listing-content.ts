import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { marketplaceAt } from '../sources/marketplaces.js';
import type { Card } from './cards.js';
import { Outline, type Span } from './outline.js';
import type { Page } from './page.js';
import { type ProseSection, proseSections } from './prose-sections.js';

/** The part of a page that is about its own listing. */
export interface ListingContent {
  outline: Outline;
  /** Where other listings begin, as an index into the outline's pieces. */
  end: number;
  description: Span | undefined;
  /** The seller's other paragraphs, under headings of any name. */
  otherProse: ProseSection[];
}

const FURNITURE_TAG = /^(nav|footer|dialog)$/;
const FURNITURE_ROLE = /^(dialog|navigation|tooltip|contentinfo)$/;
const FURNITURE_NAME =
  /strike|line-through|old-?price|similar|(?<![a-z])related|recommended|consent|cookie|tooltip-?(text|content|inner)|(^| )(modal|broker(-?(card|info|profile))?)( |$)/i;
const OTHER_LISTINGS =
  /^((similar|related|other|more|featured|recommended) (listings|businesses|opportunities)( for sale| you (may|might) like)?|you (may|might) also (like|be interested in))\W*$/i;

const DESCRIPTION_SELECTORS = [
  '.businessDescription',
  '[class*="business-description" i], [id*="businessDescription" i], [id*="business-description" i]',
  '[class*="listing-description" i], [itemprop="description"]',
  '[class*="listing-paragraph" i]',
];
const DESCRIPTION_HEADING =
  /^((business|listing|company|detailed) (description|overview|summary)|description|overview|(executive )?summary|about (this|the|our) (?!broker|agent|seller|area|author|site)[a-z ]{3,30}|the (business|opportunity))\W*$/i;
const SHORTEST_DESCRIPTION = 40;

/** An icon font's word, or a sentence of help, would come between a label and its value. */
function isHint({ attribs, firstChild }: Element): boolean {
  const isSentence = firstChild !== null && isText(firstChild) && firstChild.data.trim().length > 30;
  return (
    /material-(icons|symbols)/.test(attribs.class ?? '') ||
    (isSentence && /tooltip|popover|\bhelp\b/i.test(attribs.class ?? ''))
  );
}

function isFurniture(element: Element): boolean {
  const { name, attribs } = element;
  if (isHint(element)) return true;
  if (FURNITURE_TAG.test(name) || FURNITURE_ROLE.test(attribs.role ?? '')) return true;
  return (
    !/^(html|body|main|article)$/.test(name) &&
    FURNITURE_NAME.test(`${attribs.id ?? ''} ${attribs.class ?? ''}`)
  );
}

function startsSection(outline: Outline, index: number): boolean {
  let node: AnyNode | null | undefined = outline.pieces[index]?.node.parent;
  for (; node && isTag(node) && outline.spanOf(node)?.from === index; node = node.parent) {
    if (/^(h[1-4]|dl|table)$/.test(node.name) || /(^|[ -])(title|h[1-4])( |$)/.test(node.attribs.class ?? ''))
      return true;
  }
  return false;
}

/** The text between a heading such as "Business Description" and the next section. */
function underHeading(outline: Outline, end: number): Span | undefined {
  for (const [index, { text }] of outline.pieces.slice(0, end).entries()) {
    if (!DESCRIPTION_HEADING.test(text)) continue;
    const span = { from: index + 1, to: index + 1 };
    // A tagline can stand between the heading and the text.
    if (span.to < end && !DESCRIPTION_HEADING.test(outline.pieces[span.to]?.text ?? '')) span.to++;
    while (span.to < end && !startsSection(outline, span.to)) span.to++;
    const isProse = outline.pieces
      .slice(span.from, span.to)
      .some((piece) => piece.text.length >= SHORTEST_DESCRIPTION);
    if (isProse) return span;
  }
  return undefined;
}

/** The first span, with those that follow it directly: some sites mark each paragraph. */
function firstRun([first, ...others]: readonly Span[]): Span | undefined {
  return (
    first && others.reduce((run, { from, to }) => (from === run.to ? { from: run.from, to } : run), first)
  );
}

export function findListingContent({ $, url }: Page, cards: readonly Card[]): ListingContent {
  const teasers = new Set(cards.map(({ node }) => node));
  // Themes put words such as "has-related-posts" on wrappers of the whole page.
  const wrappers = new Set(
    $('h1, main')
      .parents()
      .filter((_, { attribs }) => !/consent|dialog|modal/.test(`${attribs.class} ${attribs.role}`)),
  );
  const outline = new Outline(
    $._root,
    (element) => teasers.has(element) || (isFurniture(element) && !wrappers.has(element)),
  );

  const heading =
    outline.spanOf(
      $('h1')
        .toArray()
        .find((h1) => outline.spanOf(h1)),
    )?.from ?? 0;
  const firstFigure = outline.pieces.findIndex(({ text }, index) => index >= heading && /[$£€]/.test(text));
  const others = outline.pieces.findIndex(
    ({ text }, index) => index > Math.max(heading, firstFigure) && OTHER_LISTINGS.test(text),
  );
  const end = others < 0 ? outline.pieces.length : others;

  const marked = DESCRIPTION_SELECTORS.flatMap((selector) => $(selector).toArray())
    .flatMap((element) => outline.spanOf(element) ?? [])
    .filter((span) => span.from < end && !DESCRIPTION_HEADING.test(outline.text(span)));
  const description = firstRun(marked) ?? underHeading(outline, end);
  // The two marketplaces mark all of a seller's words, and the rest of their pages is their own.
  const isAllMarked = marked.length > 0 && url !== undefined && marketplaceAt(url) !== undefined;
  const otherProse = isAllMarked ? [] : proseSections(outline, { from: heading, to: end });
  return { outline, end, description, otherProse };
}
