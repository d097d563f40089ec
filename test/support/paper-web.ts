import type { Log } from '@apify/log';
import { readPage } from '../../src/emails/read/read-page.js';
import type { Business } from '../../src/emails/result/business.js';
import { answerOf } from '../../src/emails/result/record-answer.js';
import { rulesSchema, siteRecordSchema } from '../../src/emails/result/site-record.js';
import { searchOverHttp } from '../../src/emails/search/pipeline.js';
import { failure, type PageOutcome, type PageRequest } from '../../src/emails/search/visit.js';
import { Gate } from '../../src/emails/site/gate.js';
import { parseWebsiteCell, type Site } from '../../src/emails/site/website-cell.js';

/** Pages by host and path, such as `acme.com/contact`. One that starts with `->` redirects, and `503` is that status. */
export type Pages = Record<string, string>;

const log = { info() {}, warning() {}, debug() {} } as unknown as Log;

function outcomeOf(html: string | undefined, { label, url, readOptions }: PageRequest): PageOutcome {
  if (html === undefined) return failure('http_404');
  if (html === '503') return failure('http_503');
  if (html.startsWith('->')) return { kind: 'redirect', url: new URL(html.slice(2), url).href };
  if (label === 'file') return { kind: 'text', body: html };
  return { kind: 'page', reading: readPage({ ...readOptions, html, url }), warnings: [] };
}

/** Levels 1 and 2 on pages in memory, for rules that have many cases and no part in the network. */
export async function searchPages(website: string, pages: Pages, { thorough = false, profile = false } = {}) {
  const requested: string[] = [];
  const site = parseWebsiteCell(website) as Site;
  const found = await searchOverHttp(site, {
    site,
    log,
    gate: new Gate({ block: [], allowPrivate: false }),
    rules: rulesSchema.parse({
      skipCloaked: false,
      respectRobots: false,
      allowPrivate: false,
      thorough,
      profile,
    }),
    visit: async (request) => {
      const key = decodeURI(request.url).replace(/^https?:\/\/(www\.)?/, '');
      requested.push(key);
      return { outcome: outcomeOf(pages[key], request), elapsedMs: 1 };
    },
  });
  const record = siteRecordSchema.parse(JSON.parse(JSON.stringify(found)));
  const answerFor = (business?: Business) => answerOf(record, 'off', business);
  const emailsFor = (business?: Business) => answerFor(business).emails.map(({ email }) => email);
  return { record, requested, answerFor, emailsFor };
}
