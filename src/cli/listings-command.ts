import { Command } from 'commander';
import { DATABASE_VARIABLE, type Options, optionsSchema } from '../listings/options.js';
import { createLog } from '../shared/log.js';
import { parseOptions } from '../shared/parse-options.js';
import { untilInterrupted } from './interrupts.js';
import type * as Actions from './listings/actions.js';
import { flagFor } from './listings/flags.js';

type Names = readonly (keyof Options)[];

const STORAGE: Names = ['db', 'storageDir'];
const OUTPUT: Names = ['out', 'format', 'json', 'report', 'limit'];
const FILTERS: Names = [
  ...(['minScore', 'minPrice', 'maxPrice', 'minProfit', 'maxProfit', 'minRevenue', 'maxRevenue'] as const),
  ...(['maxMultiple', 'state', 'industry', 'keyword', 'exclude', 'signal', 'minDays', 'maxDays'] as const),
  ...(['new', 'priceDrops', 'active', 'shortlisted', 'rejected', 'all'] as const),
];
const BROWSER: Names = ['proxy', 'resetProfile', 'headed', 'browserPath', 'pageTimeout', 'closeTimeout'];
const PAUSES: Names = ['searchDelay', 'detailDelay', 'longPause', 'scrollPause'];
const RECOVERY: Names = ['retries', 'retryDelay', 'blockWait', 'stallTimeout', 'batchSize'];

const EXAMPLES = `
Examples:
  leadsieve listings demo                        try it on an invented marketplace
  leadsieve listings scrape 'SEARCH_URL'         the same command resumes
  leadsieve listings report --out report.html    or --price-drops, after the next scrape
  leadsieve listings report --min-profit 200K --signal retirement
  leadsieve listings shortlist ID --note 'Call on Monday'`;

function subcommand(
  parent: Command,
  usage: string,
  action: keyof typeof Actions,
  summary: string,
  groups: Record<string, Names>,
): void {
  const command = parent.command(usage).description(summary);
  for (const [heading, names] of Object.entries(groups)) {
    for (const name of names) command.addOption(flagFor(name).helpGroup(`${heading}:`));
  }
  command.addOption(flagFor('logLevel')).action(async () => {
    const options = parseOptions(optionsSchema, {
      db: process.env[DATABASE_VARIABLE] || undefined,
      ...command.opts(),
    });
    await untilInterrupted(async (signal) => {
      const actions = await import('./listings/actions.js');
      await actions[action]({ operands: command.args, options, log: createLog(options.logLevel), signal });
    });
  });
}

export function listingsCommand(): Command {
  const listings = new Command('listings')
    .description('collect, score and rank businesses for sale')
    .addHelpText('after', EXAMPLES);
  subcommand(
    listings,
    'scrape <search-urls...>',
    'scrape',
    "store every listing of BizBuySell or BizQuest searches (check the site's terms first)",
    {
      Options: [...STORAGE, 'weights', 'maxPages', 'fresh'],
      Output: OUTPUT,
      Filters: FILTERS,
      Browser: BROWSER,
      Pauses: PAUSES,
      Recovery: RECOVERY,
    },
  );
  subcommand(listings, 'report', 'report', 'rank the stored listings, and mark what is new or cheaper', {
    Options: STORAGE,
    Output: OUTPUT,
    Filters: FILTERS,
  });
  subcommand(listings, 'rescore', 'rescore', 'score the stored listings again, with no network', {
    Options: [...STORAGE, 'weights'],
  });
  subcommand(
    listings,
    'inspect <url-or-file>',
    'inspect',
    'show what is read from one page, and store nothing',
    {
      Options: ['url', 'json', 'weights', 'storageDir'],
      Browser: [...BROWSER, 'detailDelay', 'scrollPause'],
    },
  );
  subcommand(
    listings,
    'import <files...>',
    'importFiles',
    'store saved listing pages, saved search pages, and CSV or XLSX files',
    { Options: [...STORAGE, 'weights', 'url', 'sheet', 'encoding'] },
  );
  const marking = { Options: [...STORAGE, 'note'] as const };
  subcommand(
    listings,
    'shortlist <ids...>',
    'shortlist',
    'put listings on your shortlist, by ID or URL',
    marking,
  );
  subcommand(listings, 'reject <ids...>', 'reject', 'leave listings out of later reports', marking);
  subcommand(
    listings,
    'unmark <ids...>',
    'unmark',
    'take listings off the shortlist or the rejects',
    marking,
  );
  subcommand(listings, 'note <id> <text...>', 'note', 'keep a note with a listing; "" removes it', {
    Options: STORAGE,
  });
  subcommand(listings, 'demo', 'demo', 'scrape an invented marketplace on this machine, twice', {
    Options: ['out', 'storageDir', 'browserPath', 'headed'],
  });
  return listings;
}
