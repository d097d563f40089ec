import { decodeHTML } from 'entities';
import type { ListingContent } from '../page/listing-content.js';
import { tidy } from '../page/outline.js';
import type { ProseSection } from '../page/prose-sections.js';
import type { Page } from '../page/page.js';
import { dig, digText } from '../../shared/json-ld.js';
import { isUndisclosed } from './money.js';
import type { Candidate, Evidence } from './rules.js';

const AD_NUMBER = /^Ad ?#:? ?\d+$/i;
const BADGE = /^(seller financing( available)?|(sba|lender) (loan )?(pre-?(qualified|approved)|eligible))$/i;

export function tidyLines(text: string): string {
  const lines = text.split(/\r?\n|<br ?\/?>/i).map(tidy);
  return lines.filter((line) => line && !AD_NUMBER.test(line)).join('\n');
}

/** The sections' lines that are not in `known` yet, each under its heading. */
function linesOf(sections: readonly ProseSection[], known = ''): string[] {
  return sections.flatMap(({ heading, lines }) => {
    const news = lines.filter((line) => !known.includes(line));
    return news.length > 0 ? [heading, ...news] : [];
  });
}

/** The seller's prose. JSON-LD comes late here, since it is cut short or has lost its line breaks. */
export function readDescription(
  page: Page,
  { outline, description, otherProse, end }: ListingContent,
): Candidate | undefined {
  const loosely = page
    .$('.description, #description')
    .toArray()
    .flatMap((element) => outline.spanOf(element) ?? [])
    .find(({ to }) => to <= end);
  const candidates: Candidate[] = [
    { text: digText(page.detailState, 'summary'), layer: 'app_state' },
    { text: description && outline.text(description), layer: 'dom' },
    { text: decodeHTML(digText(page.product, 'description') ?? ''), layer: 'json_ld' },
    { text: loosely && outline.text(loosely), layer: 'dom' },
    { text: linesOf(otherProse).join('\n'), layer: 'dom' },
    {
      text: page.$('meta[property="og:description"], meta[name="description"]').attr('content'),
      layer: 'dom',
    },
  ];
  return candidates
    .map(({ text = '', layer }) => ({ text: tidyLines(text), layer }))
    .find(({ text }) => text);
}

/** The description and the fields that signals are stated in, so that a rescore needs only this one text. */
export function describeFully(
  { page, content, labelled, description }: Evidence,
  reason: string | null,
): string {
  const fields = labelled
    .filter(({ label, layer }) => label === 'narrative' && layer !== 'description')
    .filter(
      ({ name, value }) =>
        (/financing/i.test(name) && /^none/i.test(value)) || !(isUndisclosed(value) && value.length < 15),
    )
    .map(({ name, value }) => `${name}: ${tidy(value)}`)
    .filter((field) => !description.includes(field));
  const badges = content.outline.pieces
    .slice(0, content.description?.from ?? 0)
    .filter(({ text, node }) => BADGE.test(text) && page.$(node).parents('a, label').length === 0)
    .filter(({ text }) => !fields.some((field) => /: (no|none)\b/i.test(field) && field.startsWith(text)))
    .map(({ text }) => text);
  const known = tidy([description, ...fields, reason].join(' '));
  const lines = [
    description,
    ...linesOf(content.otherProse, known),
    ...badges,
    ...fields,
    dig(page.detailState, 'absenteeOwner') === true ? 'Absentee Owner: Yes' : '',
    reason && !description.includes(`: ${reason}`) ? `Reason for Selling: ${reason}` : '',
  ];
  return [...new Set(lines)].filter(Boolean).join('\n');
}
