import type { EmailDetail } from '../result/email-detail.js';
import { isCredible } from './fields/emails/ranking.js';
import { type Reading, readPage } from './read-page.js';

const MOST_SIGNS = 200;
const [BEFORE, AFTER] = [300, 150];
const AT_SIGN = /(?<=[a-z\d])@(?!\dx\.)[a-z\d-]{1,63}\.[a-z]{2}/gi;
/** An address that code compares with is someone's log-in, and is not shown. */
const COMPARED = /[=!]=\s*["'`][\w.+-]+@[\w.-]+|[\w.+-]{1,64}@[\w.-]+["'`]\s*[=!]=/g;
const LINK = /["'`]mailto:([\w.+-]{1,64}@[\w.-]{3,100})[?"'`]/g;
const CREDIT =
  /(made|built|created|design(ed)?|develop(ed|er)?|powered|site)\W{1,9}by\b|author|licen[cs]e|webdesign/i;
const NAMES_THE_BUSINESS = ['own_domain', 'second_domain', 'business_name'];

function excerptsOf(code: string): string[] {
  const excerpts: string[] = [];
  for (const { index } of code.matchAll(AT_SIGN)) {
    const excerpt = code.slice(Math.max(0, index - BEFORE), index + AFTER).replace(COMPARED, '');
    if (excerpts.push(excerpt) === MOST_SIGNS) break;
  }
  return excerpts;
}

/** The one address that the app links to, if there is but one and it is no credit. */
function soleLink(excerpts: string[]): string | undefined {
  const linked = excerpts
    .filter((excerpt) => !CREDIT.test(excerpt))
    .flatMap((excerpt) => [...excerpt.matchAll(LINK)].map(([, address = '']) => address.toLowerCase()));
  return new Set(linked).size === 1 ? linked[0] : undefined;
}

/**
 * Reads an app's script for its business's address, with the rules for a script in a page. Libraries name their
 * authors, so an address counts if the business's name is in it. A free mailbox that the app links to is kept
 * at the low grade, so that the search goes on.
 */
export function readBundle(code: string, pageUrl: string, siteUrl: string): Reading | undefined {
  const excerpts = excerptsOf(code);
  const linked = soleLink(excerpts);
  const scripts = excerpts.map((excerpt) => `<script>${excerpt.replaceAll('<', '\\u003c')}</script>`);
  const html = scripts.join('') + (linked ? `<i data-email="${linked}"></i>` : '');
  // A copy, or the strings cut from the bundle would keep all of it alive.
  const reading = structuredClone(readPage({ html, url: pageUrl, siteUrl, wantsLinks: false }));

  const emails = reading.emails.flatMap((found): EmailDetail | [] => {
    const detail = { ...found, method: 'script_data' };
    if (found.reasons.some((reason) => NAMES_THE_BUSINESS.includes(reason)))
      return isCredible(found) ? detail : [];
    return found.email === linked && found.reasons.includes('free_mail')
      ? { ...detail, confidence: 'low' }
      : [];
  });
  return emails.length > 0 ? { ...reading, emails, others: [], cloaked: [] } : undefined;
}
