import { readFile } from 'node:fs/promises';
import { crawl, type CrawlContext } from '../engine/crawl.js';
import { decodeHtml } from '../engine/http/charset.js';
import { MemoryBacklog } from '../engine/work.js';
import { noFindings } from '../search/search.js';
import type { PageOutcome, PageRequest } from '../search/visit.js';
import { MailCheck } from '../mail/mail-check.js';
import type { CrawlOptions } from '../options.js';
import { type ResultFields, resultFields } from '../io/output/result-fields.js';
import { type Reading, readPage } from '../read/read-page.js';
import type { Answer } from '../result/answer.js';
import { answerOf } from '../result/record-answer.js';
import { awaitsBrowser, type SiteRecord } from '../result/site-record.js';
import { isSite, siteOrAnswer } from '../site/cell-answer.js';
import { Gate } from '../site/gate.js';

export interface Candidate {
  text: string;
  /** `other` is a real address that belongs to someone else. */
  verdict: 'kept' | 'other' | 'dropped';
  method: string;
  reasons: string[];
  confidence?: string;
  snippet?: string;
}

export interface InspectedPage {
  level: PageRequest['label'];
  url: string;
  /** `read`, `redirect`, or a reason code. */
  outcome: string;
  redirect_url?: string;
  candidates: Candidate[];
  contact_links: string[];
}

/** How one site's answer came about. */
export interface Inspection {
  pages: InspectedPage[];
  result: ResultFields;
}

function candidatesOf({ emails, others, dropped }: Reading): Candidate[] {
  return [
    ...emails.map(({ email, method, reasons, confidence, snippet }) => ({
      text: email,
      verdict: 'kept' as const,
      method,
      reasons,
      confidence,
      snippet,
    })),
    ...others.map(({ text, method, reason }) => ({
      text,
      verdict: 'other' as const,
      method,
      reasons: [reason],
    })),
    ...dropped.map(({ text, method, reason }) => ({
      text,
      verdict: 'dropped' as const,
      method,
      reasons: [reason],
    })),
  ];
}

function describePage(
  { label, url }: Pick<PageRequest, 'label' | 'url'>,
  outcome: PageOutcome,
): InspectedPage {
  const page = { level: label, url, outcome: 'read', candidates: [], contact_links: [] };
  if (outcome.kind === 'failure') return { ...page, outcome: outcome.reason };
  if (outcome.kind === 'redirect') return { ...page, outcome: 'redirect', redirect_url: outcome.url };
  if (outcome.kind === 'text') return page;
  const { reading } = outcome;
  return {
    ...page,
    outcome: reading.parked ? 'parked' : 'read',
    candidates: candidatesOf(reading),
    contact_links: reading.links.map((link) => link.url),
  };
}

async function conclude(
  pages: InspectedPage[],
  answer: Answer,
  { verifyMx, dnsServer }: CrawlOptions,
): Promise<Inspection> {
  return { pages, result: resultFields(verifyMx ? await new MailCheck(dnsServer).apply(answer) : answer) };
}

/** Crawls one site as a job would, and stores nothing. */
export async function inspectSite(cell: string, context: CrawlContext): Promise<Inspection> {
  const { options } = context;
  const site = siteOrAnswer(cell, new Gate(options));
  if (!isSite(site)) return conclude([], site, options);

  const pages: InspectedPage[] = [];
  const records: SiteRecord[] = [];
  const backlog = new MemoryBacklog();
  const save = (record: SiteRecord): Promise<void> => {
    records.push(record);
    if (awaitsBrowser(record)) backlog.records.push(record);
    return Promise.resolve();
  };
  await crawl(
    { sites: [site], backlog, save, trace: (request, outcome) => pages.push(describePage(request, outcome)) },
    context,
  );
  const record = records.at(-1);
  if (!record) throw new Error(`The crawl of ${site.url} left no result`);
  return conclude(pages, answerOf(record, options.browser ? 'unavailable' : 'off'), options);
}

/** Reads a saved page as if it were the homepage at `url`. */
export async function inspectFile(path: string, url: string, options: CrawlOptions): Promise<Inspection> {
  const html = decodeHtml(await readFile(path));
  const reading = readPage({ html, url, wantsLinks: true, skipCloaked: options.skipCloaked });
  const http = {
    ...noFindings(),
    emails: reading.emails.map((detail) => ({ ...detail, source: 'homepage' as const })),
    otherEmails: reading.others.map(({ text }) => text),
    cloaked: reading.cloaked,
    details: reading.details,
    pagesVisited: 1,
    failure: reading.parked ? ('parked' as const) : null,
  };
  const answer = answerOf(
    { site: { key: url, url }, rules: options, http, browserPlan: null, browser: null },
    'off',
  );
  return conclude(
    [describePage({ label: 'homepage', url }, { kind: 'page', reading, warnings: [] })],
    answer,
    options,
  );
}
