import { decodeHTML } from 'entities';
import { tidy } from '../page/outline.js';
import { digText, objectsIn, ofType } from '../../shared/json-ld.js';
import { isUndisclosed } from './money.js';
import { appState, type Evidence, firstValue, type Found, jsonLd, labelled, type Rule } from './rules.js';

function parseText(text: string): string | null {
  const line = tidy(decodeHTML(text));
  // "Contact the broker" withholds a figure, but as a reason for selling it is what the seller wrote.
  return /^(n\/?a|-+|not disclosed|undisclosed)\.?$/i.test(line) ? null : line;
}

function parseName(text: string): string | null | undefined {
  if (isUndisclosed(text) && text.length < 15) return null;
  return text.length > 150 ? undefined : parseText(text);
}

/** The heading that the document's title repeats. Dialogs and logos have headings too. */
const heading: Rule = ({ page, content }) => {
  const titles = tidy(`${page.title} ${digText(page.product, 'name') ?? ''}`).toLowerCase();
  const textsOf = (selector: string): string[] =>
    page
      .$(selector)
      .toArray()
      .map((element) => tidy(content.outline.textOf(element)))
      .filter(Boolean);
  const main = textsOf('h1');
  const repeated = [
    ...main.filter((text) => titles.includes(text.toLowerCase())).sort((a, b) => b.length - a.length),
    ...textsOf('h2, h3').filter((text) => text.length > 10 && titles.startsWith(text.toLowerCase())),
  ];
  return [...repeated, ...main].map((text) => ({ text, layer: 'dom' }));
};

const SITE_SUFFIX = /(?: \| For Sale in .*| in [^|]+? - BizBuySell| [-|–] [\w.]+)$/;

const documentTitle: Rule = ({ page }) => [
  { text: digText(page.product, 'name')?.replace(SITE_SUFFIX, ''), layer: 'json_ld' },
  { text: page.title.replace(SITE_SUFFIX, ''), layer: 'dom' },
];

export function title(evidence: Evidence): Found<string> | undefined {
  return firstValue(evidence, parseText, [appState('heading'), heading, documentTitle]);
}

const breadcrumb: Rule = ({ page }) =>
  ofType(page.jsonLd, /^BreadcrumbList$/)
    .flatMap((list) => objectsIn(list.itemListElement))
    .map((crumb) => digText(crumb, 'item', 'name') ?? digText(crumb, 'name') ?? '')
    .map((name) => ({ text: /^(.+) Businesses$/.exec(name)?.[0], layer: 'json_ld' }));

export function industry(evidence: Evidence): Found<string> | undefined {
  return firstValue(evidence, parseName, [
    jsonLd('category'),
    jsonLd('category', 'name'),
    labelled('industry'),
    breadcrumb,
  ]);
}

export function reasonForSelling(evidence: Evidence): Found<string> | undefined {
  return firstValue(evidence, parseText, [appState('reasonsForSelling'), labelled('reason_for_selling')]);
}
