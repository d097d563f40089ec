import type { AnyNode } from 'domhandler';
import { type Page, textOf } from '../../../html/page.js';
import { lineage, namesOf } from '../../../html/traversal.js';
import { firstMatches } from '../../common/words.js';
import { CREDITS, VAGUE } from './credits.js';

const A_WEBSITE =
  /(?:site|page|theme|seite|sito|sitio|web|auftritt|online (?:store|shop))(?: \p{L}+){0,4} $/iu;
const A_NOTICE = /©|copyright|rights reserved/i;
/** How a maker signs a page that has no footer. */
const SIGNATURE =
  /^(?:design|develop|cod|creat|built|maintain|erstellt|réalis|realizz|diseñ|desarroll)[^\n]*$/i;
const OWNER = /(?:inhalt|inhaber|propriétaire|owner)[^.:|]{0,30}$/i;
const LEGAL_PAGE =
  /impress|imprint|l[eé]gal|cr[eé]dit|colo(?:f|ph)on|terms|\bcg[uv]\b|\bagb\b|[aá]szf|privac|datenschutz|confidentialit|prywatn|adatv/i;

export interface Credit {
  party: string;
  start: number;
  end: number;
}

export function lastCreditIn(text: string): Credit | undefined {
  return Object.entries(CREDITS)
    .flatMap(([party, pattern]) =>
      firstMatches(pattern, text, Infinity).map(({ 0: words, index }) => ({
        party,
        start: index,
        end: index + words.length,
      })),
    )
    .sort((a, b) => a.end - b.end)
    .at(-1);
}

export function isLegalPage(page: Page): boolean {
  const headings = ['title', 'h1'].flatMap((tag) => page.elements(tag).slice(0, 2));
  return (
    LEGAL_PAGE.test(page.url.replace(/^.*?\/\/[^/]*/, '')) ||
    headings.some((each) => LEGAL_PAGE.test(textOf(each, 100)))
  );
}

export function isInFooter(node: AnyNode): boolean {
  return lineage(node, 8).some((element) =>
    /footer|credit|copyright/i.test(`${element.name} ${namesOf(element)}`),
  );
}

/** Whether a credit goes on from words that name something other than a website. */
export function hasOtherSubject({ start }: Credit, text: string): boolean {
  const lead = text.slice(0, start);
  return /\p{L} $/u.test(lead) && /^\p{Ll}/u.test(text.slice(start)) && !A_WEBSITE.test(lead);
}

/** Cakes too are "designed by" someone and suppers "hosted by", so such words need a place where sites give credit. */
export function isAboutTheSite(credit: Credit, text: string, node: AnyNode, page: Page): boolean {
  const { party, start, end } = credit;
  const lead = text.slice(text.lastIndexOf('\n', start) + 1, start);
  if (party === 'regulator' || party === 'reviewer') return true;
  if (OWNER.test(lead)) return false;
  if (!VAGUE.test(text.slice(start, end)) || A_WEBSITE.test(lead) || A_NOTICE.test(lead)) return true;
  if (isLegalPage(page)) return true;
  const isLabel = text.slice(end - 1, end + 2).includes(':');
  return (
    isLabel || (!hasOtherSubject(credit, text) && (SIGNATURE.test(text.slice(start)) || isInFooter(node)))
  );
}
