import type { AnyNode } from 'domhandler';
import { type Page, textOf } from '../../html/page.js';
import { lineage, namesOf } from '../../html/traversal.js';
import { CREDITS, VAGUE } from './credits.js';

const A_WEBSITE =
  /(?:site|page|theme|seite|sito|sitio|web|auftritt|online (?:store|shop))(?: \p{L}+){0,4} $/iu;
const A_NOTICE = /©|copyright|rights reserved/i;
/** How a maker signs a page that has no footer. */
const SIGNATURE =
  /^(?:design|develop|cod|creat|built|maintain|erstellt|réalis|realizz|diseñ|desarroll)[^\n]*$/i;
const OWNER = /(?:verantwortlich|inhaber|propriétaire|owner)[^.:|]{0,30}$/i;
const LEGAL_PAGE = /impress|imprint|l[eé]gal|cr[eé]dit|colo(?:f|ph)on|terms|\bcg[uv]\b|\bagb\b|[aá]szf/i;
const PRIVACY_PAGE = /privac|datenschutz|confidentialit|cookie|prywatn|adatv/i;

export interface Credit {
  party: string;
  start: number;
  end: number;
}

export function lastCreditIn(text: string): Credit | undefined {
  return Object.entries(CREDITS)
    .flatMap(([party, pattern]) =>
      [...text.matchAll(pattern)].map(({ 0: words, index }) => ({
        party,
        start: index,
        end: index + words.length,
      })),
    )
    .sort((a, b) => a.end - b.end)
    .at(-1);
}

function isCalled(page: Page, name: RegExp): boolean {
  const headings = ['title', 'h1'].flatMap((tag) => page.elements(tag).slice(0, 2));
  return (
    name.test(page.url.replace(/^.*?\/\/[^/]*/, '')) || headings.some((each) => name.test(textOf(each, 100)))
  );
}

export function isLegalPage(page: Page): boolean {
  return isCalled(page, LEGAL_PAGE) || isCalled(page, PRIVACY_PAGE);
}

export function isInFooter(node: AnyNode): boolean {
  return lineage(node, 8).some((element) =>
    /footer|credit|copyright/i.test(`${element.name} ${namesOf(element)}`),
  );
}

/** Cakes too are "designed by" someone and suppers "hosted by", so such words need a place where sites give credit. */
export function isAboutTheSite(
  { party, start, end }: Credit,
  text: string,
  node: AnyNode,
  page: Page,
): boolean {
  const lead = text.slice(text.lastIndexOf('\n', start) + 1, start);
  if (party === 'platform') return isCalled(page, PRIVACY_PAGE);
  if (party === 'regulator' || party === 'reviewer') return true;
  if (OWNER.test(lead)) return false;
  if (!VAGUE.test(text.slice(start, end)) || A_WEBSITE.test(lead) || A_NOTICE.test(lead)) return true;
  if (isLegalPage(page)) return true;
  const hasSubject = /\p{L} $/u.test(lead) && /^\p{Ll}/u.test(text.slice(start));
  const isLabel = text.slice(end - 1, end + 2).includes(':');
  return isLabel || (!hasSubject && (SIGNATURE.test(text.slice(start)) || isInFooter(node)));
}
