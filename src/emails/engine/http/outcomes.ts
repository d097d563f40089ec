import { isCredible } from '../../read/fields/emails/ranking.js';
import { failure, type PageOutcome, type PageRequest } from '../../search/visit.js';
import { decodeHtml } from '../../../shared/decode-html.js';
import type { Reading, ReadTask } from '../../read/read-page.js';
import { isPage, isStreamOrFile } from './content-kind.js';
import { type Download, isRedirect } from './download.js';

/** RFC 9309 asks crawlers to read at least this much. */
const LARGEST_ROBOTS_BYTES = 500 * 1024;
/** Enough to tell a page from a file. */
const HEAD_BYTES = 2048;

function redirectOrError(answer: Download, request: PageRequest): PageOutcome | undefined {
  if (!isRedirect(answer)) return answer.refusal;
  // Node reads headers as Latin-1, and servers write the location in UTF-8.
  const target = URL.parse(decodeHtml(Buffer.from(answer.headers.location ?? '', 'latin1')), request.url);
  if (!target) return failure('bad_response');
  target.username = target.password = '';
  return { kind: 'redirect', url: target.href };
}

/** A cut in the middle of an address could leave another, valid one. */
function withoutLastWord(html: string): string {
  return html.slice(0, Math.max(html.lastIndexOf('<'), html.lastIndexOf(' '), 0));
}

export async function outcomeOfPage(
  answer: Download,
  request: PageRequest,
  read: (task: ReadTask) => Promise<Reading>,
): Promise<PageOutcome> {
  const { status, headers, body, isTruncated, certificateFault, breakage } = answer;
  const refusal = redirectOrError(answer, request);
  const task = {
    ...request.readOptions,
    url: request.url,
    status,
    refreshHeader: headers.refresh?.toString(),
  };
  if (refusal?.kind === 'redirect' && refusal.url.startsWith('mailto:') && request.label === 'contact_page') {
    const html = `<a href="${refusal.url.replaceAll('"', '%22')}">Email</a>`;
    return { kind: 'page', reading: await read({ ...task, html }), warnings: [] };
  }
  // A gate that a browser can pass comes under any status.
  if (refusal && (isRedirect(answer) || answer.refusal?.unreachable)) return refusal;

  const contentType = headers['content-type'];
  const head = decodeHtml(body.subarray(0, HEAD_BYTES), contentType);
  if (isStreamOrFile(contentType) || !isPage(head, contentType))
    return refusal ?? breakage ?? failure('not_html');

  const isCut = isTruncated && !/<\/html>/i.test(body.subarray(-1000).toString('latin1'));
  const html = isCut ? withoutLastWord(decodeHtml(body, contentType)) : body;
  const reading = await read({ ...task, html, contentType });
  if (reading.isChallenge || headers['cf-mitigated'] === 'challenge')
    return failure('bot_challenge', { fault: answer.refusal?.fault });
  if (breakage && isCut && !reading.emails.some(isCredible)) return refusal ?? breakage;
  const warnings = [...(certificateFault ? ['bad_certificate'] : []), ...(isCut ? ['page_truncated'] : [])];
  const isCertifiedForAnother = certificateFault === 'ERR_TLS_CERT_ALTNAME_INVALID';
  return refusal ?? { kind: 'page', reading, warnings, isCertifiedForAnother };
}

export function outcomeOfRobots(answer: Download, request: PageRequest): PageOutcome {
  const text = decodeHtml(answer.body.subarray(0, LARGEST_ROBOTS_BYTES));
  // The text is stored with the site, and many sites answer with a page of HTML.
  const rules = text.split(/[\r\n]+/).filter((line) => /^\s*(user-agent|allow|disallow)\s*:/i.test(line));
  return redirectOrError(answer, request) ?? answer.breakage ?? { kind: 'text', body: rules.join('\n') };
}

export function outcomeOfFile(answer: Download, request: PageRequest): PageOutcome {
  const body = decodeHtml(answer.body, answer.headers['content-type']);
  return redirectOrError(answer, request) ?? answer.breakage ?? { kind: 'text', body };
}
