import type { Layer } from '../listing.js';
import type { ListingContent } from '../page/listing-content.js';
import { tidy } from '../page/outline.js';
import type { Page } from '../page/page.js';
import { digText } from '../../shared/json-ld.js';
import type { LabelledValue } from './labelled-values.js';
import type { Label } from './labels.js';

/** Everything that a rule may read. */
export interface Evidence {
  page: Page;
  content: ListingContent;
  labelled: readonly LabelledValue[];
  description: string;
}

export interface Candidate {
  text: string | undefined;
  layer: Layer;
}

/** One place to look for a field. A field is a list of rules, the most trusted first, and one parser. */
export type Rule = (evidence: Evidence) => Candidate[];

/** Null means "withheld", and ends the search. Undefined means "not such a value", and lets it go on. */
export type Parser<Value> = (text: string) => Value | null | undefined;

export interface Found<Value> {
  value: Value | null;
  layer: Layer;
}

export function firstValue<Value>(
  evidence: Evidence,
  parse: Parser<Value>,
  rules: readonly Rule[],
): Found<Value> | undefined {
  for (const rule of rules) {
    for (const { text = '', layer } of rule(evidence)) {
      const value = text.trim() ? parse(text.trim()) : undefined;
      if (value !== undefined) return { value, layer };
    }
  }
  return undefined;
}

/** The state holds 0 for what the seller left blank. */
export function appState(...keys: string[]): Rule {
  return ({ page }) =>
    keys
      .map((key) => tidy(digText(page.detailState, key) ?? ''))
      .map((text) => ({ text: text === '0' ? undefined : text, layer: 'app_state' }));
}

export function jsonLd(...path: string[]): Rule {
  return ({ page }) => [{ text: digText(page.product, ...path), layer: 'json_ld' }];
}

/** A figure with no year is the current one. After it comes the latest year's. */
function byRecency(a: LabelledValue, b: LabelledValue): number {
  return (b.year ?? Number.MAX_VALUE) - (a.year ?? Number.MAX_VALUE);
}

/** The page's own fields with these labels, in the labels' order, and then such lines of the description. */
export function labelled(...labels: Label[]): Rule {
  return (evidence) =>
    labels
      .flatMap((label) => evidence.labelled.filter((pair) => pair.label === label).sort(byRecency))
      .sort((a, b) => Number(a.layer === 'description') - Number(b.layer === 'description'))
      .map(({ value, layer }) => ({ text: value, layer }));
}

/** The values of the narrative fields whose own name matches, such as "Real Estate". */
export function terms(name: RegExp): Rule {
  return (evidence) =>
    evidence.labelled
      .filter((pair) => pair.label === 'narrative' && name.test(pair.name))
      .map(({ value, layer }) => ({ text: value, layer }));
}
