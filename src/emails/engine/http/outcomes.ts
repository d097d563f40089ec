import { isCredible } from '../../read/fields/emails/ranking.js';
import { failure, type PageOutcome } from '../../search/visit.js';
import type { CrawlTools } from '../crawl-tools.js';
import type { Ticket } from '../visit-queue.js';
import { decodeHtml } from './charset.js';
import { isPage, isStreamOrFile } from './content-kind.js';
import { type Download, isRedirect } from './download.js';
import { failureOfStatus } from './failures.js';
import type { SiteSession } from './site-session.js';

/** The statuses under which bot checks are served. */
const MAY_BE_CHALLENGE = [401, 403, 405, 429, 503];
/** RFC 9309 asks crawlers to read at least this much. */
const LARGEST_ROBOTS_BYTES = 500 * 1024;

function redirectOrError(
  answer: Download,
  { request, session }: Ticket<SiteSession>,
): PageOutcome | undefined {
  const { status, headers } = answer;
  if (isRedirect(answer)) {
    // Node reads headers as Latin-1, and servers write the location in UTF-8.
    const target = URL.parse(decodeHtml(Buffer.from(headers.location ?? '', 'latin1')), request.url);
    if (!target) return failure('bad_response');
    target.username = target.password = '';
    return { kind: 'redirect', url: target.href };
  }
  if (status >= 200 && status < 300) return undefined;
  if (status < 100 || status > 999) return failure('bad_response');
  return failureOfStatus(
    status,
    headers['retry-after'],
    session.proxy !== undefined && request.url.startsWith('http:'),
  );
}

/** A cut in the middle of an address could leave another, valid one. */
function withoutLastWord(html: string): string {
  return html.slice(0, Math.max(html.lastIndexOf('<'), html.lastIndexOf(' '), 0));
}

export async function outcomeOfPage(
  answer: Download,
  ticket: Ticket<SiteSession>,
  { reader }: Pick<CrawlTools, 'reader'>,
): Promise<PageOutcome> {
  const { status, headers, body, isTruncated, certificateFault, breakage } = answer;
  const refusal = redirectOrError(answer, ticket);
  const task = { ...ticket.request.readOptions, url: ticket.request.url };
  if (
    refusal?.kind === 'redirect' &&
    refusal.url.startsWith('mailto:') &&
    ticket.request.label === 'contact_page'
  ) {
    const html = `<a href="${refusal.url.replaceAll('"', '%22')}">Email</a>`;
    return { kind: 'page', reading: await reader.read({ ...task, html }), warnings: [] };
  }
  if (refusal && !MAY_BE_CHALLENGE.includes(status)) return refusal;

  const contentType = headers['content-type'];
  const text = decodeHtml(body, contentType);
  if (isStreamOrFile(contentType) || !isPage(text, contentType))
    return refusal ?? breakage ?? failure('not_html');

  const isCut = isTruncated && !/<\/html>/i.test(text.slice(-1000));
  const reading = await reader.read({ ...task, html: isCut ? withoutLastWord(text) : text });
  if (reading.isChallenge || headers['cf-mitigated'] === 'challenge') return failure('bot_challenge');
  if (breakage && isCut && !reading.emails.some(isCredible)) return refusal ?? breakage;
  const warnings = [...(certificateFault ? ['bad_certificate'] : []), ...(isCut ? ['page_truncated'] : [])];
  const isCertifiedForAnother = certificateFault === 'ERR_TLS_CERT_ALTNAME_INVALID';
  return refusal ?? { kind: 'page', reading, warnings, isCertifiedForAnother };
}

export function outcomeOfRobots(answer: Download, ticket: Ticket<SiteSession>): PageOutcome {
  const text = decodeHtml(answer.body.subarray(0, LARGEST_ROBOTS_BYTES));
  // The text is stored with the site, and many sites answer with a page of HTML.
  const rules = text.split(/[\r\n]+/).filter((line) => /^\s*(user-agent|allow|disallow)\s*:/i.test(line));
  return redirectOrError(answer, ticket) ?? answer.breakage ?? { kind: 'text', body: rules.join('\n') };
}

export function outcomeOfFile(answer: Download, ticket: Ticket<SiteSession>): PageOutcome {
  const body = decodeHtml(answer.body, answer.headers['content-type']);
  return redirectOrError(answer, ticket) ?? answer.breakage ?? { kind: 'text', body };
}
