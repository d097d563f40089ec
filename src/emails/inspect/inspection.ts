import { readFile } from 'node:fs/promises';
import { decodeHtml } from '../../shared/decode-html.js';
import { Engine, type EngineContext } from '../engine/engine.js';
import { lookUp } from '../look-up.js';
import { noFindings } from '../search/search.js';
import type { PageOutcome, PageRequest } from '../search/visit.js';
import { MailCheck } from '../mail/mail-check.js';
import type { CrawlOptions } from '../options.js';
import { type ResultFields, resultFields } from '../io/output/result-fields.js';
import { type Reading, readPage } from '../read/read-page.js';
import { answerOf } from '../result/record-answer.js';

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

/** Searches one site as a job would, and stores nothing. */
export async function inspectSite(
  cell: string,
  options: CrawlOptions,
  { signal, ...context }: EngineContext & { signal?: AbortSignal },
): Promise<Inspection> {
  const pages: InspectedPage[] = [];
  const trace = (request: PageRequest, outcome: PageOutcome): void =>
    void pages.push(describePage(request, outcome));
  const engine = await Engine.open(options, context);
  return { pages, result: await lookUp(cell, { engine, signal, trace }).finally(() => engine.close()) };
}

/** Reads a saved page as if it were the homepage at `url`. */
export async function inspectFile(path: string, url: string, options: CrawlOptions): Promise<Inspection> {
  const html = decodeHtml(await readFile(path));
  const reading = readPage({
    html,
    url,
    wantsLinks: true,
    skipCloaked: options.skipCloaked,
    profile: options.profile,
  });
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
  const checked = options.verifyMx ? await new MailCheck(options.dnsServer).apply(answer) : answer;
  const page = describePage({ label: 'homepage', url }, { kind: 'page', reading, warnings: [] });
  return { pages: [page], result: resultFields(checked, options) };
}
