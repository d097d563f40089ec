import { type Page, parsePage } from '../html/page.js';
import type { EmailDetail } from '../result/email-detail.js';
import { cleanAddress, domainOf } from './address.js';
import type { Extraction, ExtractOptions } from './finding.js';
import { rankEmails } from './ranking.js';

/** Everything that one page says about addresses. */
export function extractFromPage(page: Page, options: ExtractOptions = {}): Extraction {
  const extraction: Extraction = { emails: [], others: [], dropped: [], cloaked: [], parked: false };
  const text = page.html.slice(0, 200_000).replace(/<a [^<>]*?mailto:([^"?<>]*)[^<>]*>|<[^<>]*>/gi, ' $1 ');
  for (const match of text.matchAll(/(?<![\w.+-])[\w.+-]{1,64}@[\w.-]{1,99}\w/g)) {
    const email = cleanAddress(match[0]);
    if (!email) continue;
    const snippet = text.slice(Math.max(0, match.index - 60), match.index) + email;
    const isOwn = `${page.url} ${options.siteUrl ?? ''}`.includes(domainOf(email));
    if (!isOwn && /designed by|realizzato da/i.test(snippet)) {
      extraction.others.push({ text: email, method: 'text', reason: 'designer' });
      continue;
    }
    const confidence = isOwn ? 'high' : 'medium';
    extraction.emails.push({ email, url: page.url, method: 'text', snippet, type: 'role', confidence, reasons: [] });
  }
  return { ...extraction, emails: rankEmails(extraction.emails) };
}

/** Finds the addresses that a page publishes for its business, best first. */
export function extractEmails(html: string, url: string, options?: ExtractOptions): EmailDetail[] {
  return extractFromPage(parsePage(html, url), options).emails;
}
