import { type Page, parsePage } from '../../html/page.js';
import type { EmailDetail } from '../../../result/email-detail.js';
import { CLOAKS } from './cloaks/index.js';
import type { Extraction, ExtractOptions } from './finding.js';
import { PageView } from './page-view.js';
import { FALLBACKS, READERS } from './readers/index.js';
import { isParked } from './rules/parked.js';
import { Tally } from './tally.js';

/** Everything that one page says about addresses. */
export function extractFromPage(
  page: Page,
  options: ExtractOptions = {},
  view = new PageView(page, options.siteUrl),
): Extraction {
  if (isParked(view))
    return { emails: [], placements: {}, others: [], dropped: [], cloaked: [], parked: true };

  const tally = new Tally(view);
  for (const reader of READERS) tally.take(reader, { isCloak: false });
  for (const cloak of CLOAKS) tally.take(cloak, { isCloak: true });
  if (!tally.hasCredible) for (const reader of FALLBACKS) tally.take(reader, { isCloak: false });
  return tally.toExtraction(options.skipCloaked ?? false);
}

/** Finds the addresses that a page publishes for its business, best first. */
export function extractEmails(html: string, url: string, options?: ExtractOptions): EmailDetail[] {
  return extractFromPage(parsePage(html, url), options).emails;
}
