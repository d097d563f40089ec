import { z } from 'zod';
import { LOG_LEVELS } from '../shared/log.js';
import { proxyUrl } from '../shared/proxy-url.js';
import { stateCode } from './fields/places.js';
import { parseSignalFilter } from './signals/signal-filter.js';
import { folded, typedAmount } from './typed-text.js';

export const DATABASE_VARIABLE = 'LEADSIEVE_DB';
export const FORMATS = ['table', 'csv', 'tsv', 'json', 'jsonl', 'html', 'xlsx'] as const;
export type Format = (typeof FORMATS)[number];

const DAY_SECONDS = 86_400;

function number(least: number, most: number, isWhole = false): z.ZodType<number> {
  const message = `must be a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`;
  const digits = z
    .string()
    .regex(/^\$?[\d,]*\.?\d+$/, message)
    .transform((text) => Number(text.replace(/^\$|,(?=\d{3})/g, '')));
  return z
    .union([z.number(), digits], message)
    .refine((value) => value >= least && value <= most && (!isWhole || Number.isInteger(value)), message);
}

const seconds = number(0, DAY_SECONDS);
const timeout = number(0.1, DAY_SECONDS);
const count = number(1, 1e9, true);

/** Seconds, as "2-5" for a random time between the two, or as one number. */
const range = z
  .string()
  .regex(/^\d{1,4}(\.\d+)?(-\d{1,4}(\.\d+)?)?$/, 'must be seconds, such as 3 or 2-5')
  .transform((text) => text.split('-').map(Number))
  .transform(([least = 0, most = least]) => ({ least, most }))
  .refine(({ least, most }) => least <= most, 'must have the smaller number first');
export type Range = z.output<typeof range>;

const amount = z
  .string()
  .transform(typedAmount)
  .pipe(z.number('must be an amount, such as 500000 or 500K').max(1e12, 'is too large'));
const days = number(0, 1e5, true);
/** An array is a flag that can be repeated. */
const terms = z
  .array(z.string().transform(folded).pipe(z.string().min(1, 'must hold a letter or a digit')))
  .default([]);

const signalFilter = z.string().transform((text, context) => {
  const filter = parseSignalFilter(text);
  if (typeof filter !== 'string') return filter;
  context.addIssue(filter);
  return z.NEVER;
});

const path = z.string().min(1, 'must not be empty');
const flag = z.boolean().default(false);

/** Every option of `leadsieve listings`. Each subcommand takes some of them, and the flags are made from here. */
export const optionsSchema = z.object({
  db: path
    .optional()
    .describe(`<url|file> PostgreSQL URL or SQLite file; also read from ${DATABASE_VARIABLE}`),
  storageDir: path
    .prefault('storage')
    .describe('<dir> where the database, checkpoint and browser profile are kept'),
  logLevel: z
    .enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`)
    .prefault('info')
    .describe(`<level> ${LOG_LEVELS.join(', ')}`),
  weights: path.optional().describe('<file> JSON that overrides the weights of the score'),

  out: path
    .transform((name) => (name === '-' ? undefined : name))
    .optional()
    .describe('<file> a .html, .xlsx, .csv, .tsv, .json, .jsonl or .txt file, or - for standard output'),
  report: path.optional().describe('<file> also write an HTML report'),
  format: z
    .enum(FORMATS, `must be one of ${FORMATS.join(', ')}`)
    .optional()
    .describe(`<format> ${FORMATS.join(', ')} (default: by the extension of --out, or table)`),
  limit: count.optional().describe('<n> list only the best n (default: 25 in a table, otherwise all)'),
  minScore: number(0, 100).optional().describe('<score> only listings that score this or more'),
  minPrice: amount.optional().describe('<amount> the lowest asking price, such as 250K'),
  maxPrice: amount.optional().describe('<amount> the highest asking price, such as 1.5M'),
  minProfit: amount.optional().describe('<amount> the lowest SDE, or else EBITDA'),
  maxProfit: amount.optional().describe('<amount> the highest SDE, or else EBITDA'),
  minRevenue: amount.optional().describe('<amount> the lowest revenue'),
  maxRevenue: amount.optional().describe('<amount> the highest revenue'),
  maxMultiple: number(0, 1000).optional().describe('<n> the highest price over earnings'),
  industry: terms.describe('<words> only this industry; repeat it to allow others'),
  keyword: terms.describe('<words> only listings with these words; repeat it to require more'),
  exclude: terms.describe('<words> leave out listings with these words; repeatable'),
  signal: z
    .array(signalFilter)
    .default([])
    .describe('<name=values> such as growth=growing,stable; repeatable'),
  minDays: days.optional().describe('<n> on the market for n days or more'),
  maxDays: days.optional().describe('<n> on the market for n days or fewer'),
  state: z
    .string()
    .transform(stateCode)
    .pipe(z.string('must be a US state, such as TX'))
    .optional()
    .describe('<state> only listings in this US state'),
  new: flag.describe('only what the last scrape saw for the first time'),
  priceDrops: flag.describe('only what fell in price in the last scrape'),
  active: flag.describe('leave out listings that are gone'),
  shortlisted: flag.describe('only your shortlist'),
  rejected: flag.describe('only what you rejected'),
  all: flag.describe('also what you rejected, and a row for each marketplace that lists a business'),
  note: z.string().max(10_000, 'is too long').optional().describe('<text> a note to keep with it'),
  sheet: path.optional().describe('<name> the sheet of a workbook, by name or number'),
  encoding: path.optional().describe('<name> the encoding of a CSV file, where the guess is wrong'),
  json: flag.describe('print JSON'),
  url: z
    .url({ protocol: /^https?$/, error: 'give a full URL, such as https://example.com/' })
    .optional()
    .describe("<url> a saved page's address, where the page names none"),

  maxPages: count.optional().describe('<n> read at most n pages of each search'),
  fresh: flag.describe('discard the checkpoint and start again'),
  resetProfile: flag.describe('start with a new browser profile, without the old cookies'),
  headed: flag.describe('show the browser window'),
  proxy: proxyUrl.optional().describe('<url> an http, https or socks5 proxy'),
  browserPath: path.optional().describe('<file> the Chromium or Chrome to use'),
  retries: number(0, 20, true).prefault(3).describe('<n> retries of a page that fails'),
  retryDelay: seconds
    .prefault(5)
    .describe('<seconds> wait before the first retry; the nth waits n times as long'),
  blockWait: seconds.prefault(60).describe('<seconds> wait before a retry after a block'),
  searchDelay: range.prefault('3-7').describe('<seconds> pause before a search page'),
  detailDelay: range.prefault('2-5').describe('<seconds> pause before a listing'),
  longPause: range.prefault('15-30').describe('<seconds> extra pause after every tenth page'),
  scrollPause: range.prefault('0.3-0.8').describe('<seconds> pause after each scroll'),
  batchSize: number(1, 500, true).prefault(5).describe('<n> listings stored at a time'),
  pageTimeout: timeout.prefault(60).describe('<seconds> time for a page to load'),
  closeTimeout: timeout.prefault(15).describe('<seconds> time for the browser to close'),
  stallTimeout: timeout
    .prefault(1800)
    .describe('<seconds> time without progress that ends the run with exit 3'),
});

export type Options = z.output<typeof optionsSchema>;
