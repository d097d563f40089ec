import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import {
  crawlOptionsSchema,
  describeReason,
  type InspectedPage,
  inspectFile,
  type Inspection,
  inspectSite,
  parseWebsiteCell,
} from '../../emails/index.js';
import { createLog, printable } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import { UsageError } from '../../shared/usage-error.js';
import { textTable } from '../text-table.js';
import type { Flags } from '../common-flags.js';
import { noticePrinter } from './progress.js';

export const inspectOptionsSchema = crawlOptionsSchema.extend({
  url: z.url({ protocol: /^https?$/, error: 'give a full URL, such as https://example.com/' }).optional(),
  json: z.boolean().default(false),
});

const SAVED_PAGE = /^[./~]|^[^/]*\.x?html?$/i;

function pageLines({
  level,
  url,
  outcome,
  redirect_url,
  candidates,
  contact_links,
}: InspectedPage): string[] {
  const verdicts = candidates.map(({ verdict, text, method, confidence, reasons }) => [
    `  ${verdict}`,
    text,
    method,
    [confidence, reasons.join(', ')].filter(Boolean).join(': '),
  ]);
  return [
    printable(`${level} ${url}: ${redirect_url ? `redirect to ${redirect_url}` : outcome}`),
    ...(verdicts.length > 0 ? [textTable(verdicts)] : []),
    ...contact_links.map((link) => printable(`  link  ${link}`)),
  ];
}

function describe({ pages, result }: Inspection): string {
  const { email_status, best_email, email_source, email_confidence, email_reason } = result;
  const verdict = best_email
    ? `${best_email} (${email_source}, ${email_confidence} confidence)`
    : `${email_reason}. ${describeReason(email_reason ?? '')}.`;
  return [...pages.flatMap(pageLines), '', printable(`${email_status}: ${verdict}`)].join('\n').trimStart();
}

export async function runInspect(target: string, flags: Flags, signal: AbortSignal): Promise<void> {
  const { url, json, ...options } = parseOptions(inspectOptionsSchema, flags);
  const isFile = statSync(target, { throwIfNoEntry: false })?.isFile();
  if (!isFile && (SAVED_PAGE.test(target) || parseWebsiteCell(target) === 'invalid_url')) {
    throw new UsageError(`"${target}" is neither a file nor a website. Check its spelling.`);
  }
  const inspection = isFile
    ? await inspectFile(target, url ?? pathToFileURL(resolve(target)).href, options)
    : await inspectSite(target, options, {
        signal,
        log: createLog(options.logLevel ?? 'error'),
        onNotice: noticePrinter(options),
      });
  console.log(json ? JSON.stringify(inspection, null, 2) : describe(inspection));
}
