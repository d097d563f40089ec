import { isIP } from 'node:net';
import { z } from 'zod';
import { isProgram } from '../shared/browser/find-chromium.js';
import { LOG_LEVELS } from '../shared/log.js';
import { proxyUrl } from '../shared/proxy-url.js';
import { parseWebsiteCell } from './site/website-cell.js';

export function wholeNumber(least: number, most: number): z.ZodType<number, number | string> {
  const error = `give a whole number from ${least} to ${most}`;
  const digits = z.string().regex(/^\d+$/, error).transform(Number);
  return z.union([z.number(), digits], error).pipe(z.int(error).min(least, error).max(most, error));
}

const domain = z.string().transform((text, context) => {
  const site = parseWebsiteCell(text.trim().replace(/^\*?\./, ''));
  if (typeof site === 'object') return new URL(site.url).hostname.replace(/^www\./, '');
  context.addIssue(`"${text}" is not a domain; give one such as example.com`);
  return z.NEVER;
});

const isServerAddress = (text: string): boolean =>
  isIP(text) !== 0 || isIP(/^\[?(.*?)\]?:[1-9]\d{0,4}$/.exec(text)?.[1] ?? '') !== 0;

/** The options that decide what a site's result is. They travel with a job. */
export const searchOptionsSchema = z.object({
  /** Whether level 3 runs. */
  browser: z.boolean().default(true),
  /** Domains to add to the blocklist. */
  block: z.array(domain).default([]),
  allowPrivate: z.boolean().default(false),
  respectRobots: z.boolean().default(false),
  skipCloaked: z.boolean().default(false),
  verifyMx: z.boolean().default(false),
  /** Whether a site that is still without an address gets more pages. */
  thorough: z.boolean().default(false),
  /** Whether the search goes on for the business's name, address and people. */
  profile: z.boolean().default(false),
});

/** The options that fit a crawl to one machine. Each number has a default that follows its cores and memory. */
export const machineOptionsSchema = z.object({
  concurrency: wholeNumber(1, 10_000).optional(),
  browserConcurrency: wholeNumber(1, 500).optional(),
  parseThreads: wholeNumber(0, 64).optional(),
  browserPath: z
    .string()
    .refine(isProgram, 'no program is at that path; name a Chromium or Chrome')
    .optional(),
  dnsServer: z.string().refine(isServerAddress, 'give an IP address, or IP:port').optional(),
  /** Seconds for which a lost network, DNS server or proxy is waited for. */
  outageWait: wholeNumber(0, 86_400).optional(),
  logLevel: z.enum(LOG_LEVELS, `give one of ${LOG_LEVELS.join(', ')}`).optional(),
});

export const crawlOptionsSchema = z.strictObject({
  ...searchOptionsSchema.shape,
  ...machineOptionsSchema.shape,
  /** Proxy URLs, used in turn. */
  proxy: z.array(proxyUrl).default([]),
});

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const DURATION_ERROR = 'give a time such as 12h, 7d or 4w, or 0';

/** A time as people write it, in milliseconds. */
export const durationSchema = z
  .union(
    [z.literal(0), z.string().regex(/^\s*(0|\d{1,6}(\.\d+)? ?[smhdw])\s*$/i, DURATION_ERROR)],
    DURATION_ERROR,
  )
  .transform((given) => {
    const text = String(given).trim().toLowerCase();
    return Number.parseFloat(text) * (UNIT_MS[text.slice(-1) as keyof typeof UNIT_MS] ?? 0);
  });

export const memoryOptionsSchema = z.object({
  /** How long a remembered site stands in for a new search. */
  maxAge: durationSchema.prefault('30d'),
});

/** The options that decide which rows are crawled. */
export const rowOptionsSchema = z.object({
  email: z.boolean().default(true),
  skipExisting: z.boolean().default(false),
  limit: wholeNumber(1, 1_000_000_000).optional(),
});

export type SearchOptions = z.output<typeof searchOptionsSchema>;
export type CrawlOptions = z.output<typeof crawlOptionsSchema>;
