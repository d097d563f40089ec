import { Command } from 'commander';
import { browserPathFlag, type Flags, logLevelFlag, repeatable, storageDirFlag } from '../common-flags.js';
import { untilInterrupted } from '../interrupts.js';

export function withCrawlFlags(command: Command): Command {
  command
    .optionsGroup('Crawling:')
    .option('--no-browser', 'stop after the contact pages; never render')
    .option('--thorough', 'give a site that is still without an address up to 25 pages')
    .option('--profile', "also read the business's name, postal address and people")
    .option('--proxy <url>', 'an http, https or socks5 proxy; repeat it to rotate', repeatable)
    .option('--block <domain>', 'never request this domain; repeatable', repeatable)
    .option('--respect-robots', 'obey robots.txt')
    .option('--skip-cloaked', 'leave out addresses that a site took trouble to hide')
    .option('--verify-mx', 'leave out addresses whose domain takes no mail')
    .option('--allow-private', 'allow sites on loopback and private networks');
  return withMachineFlags(command);
}

function withMachineFlags(command: Command): Command {
  return command
    .optionsGroup('This machine:')
    .option('--concurrency <n>', 'HTTP requests at a time (default: by cores and memory)')
    .option('--browser-concurrency <n>', 'browser tabs at a time (default: by cores and memory)')
    .option('--parse-threads <n>', 'threads that parse pages (default: one per two cores)')
    .addOption(browserPathFlag())
    .option('--dns-server <ip>', "a DNS server to use in place of the machine's")
    .option(
      '--outage-wait <seconds>',
      'how long to wait for a lost network or proxy (default: about a minute)',
    )
    .addOption(logLevelFlag());
}

function withOutputFlags(command: Command, defaultOut: string): Command {
  return command
    .optionsGroup('Output:')
    .option(
      '-o, --out <file>',
      `a .csv, .tsv, .xlsx, .json or .jsonl file, or - for standard output (default: ${defaultOut})`,
    )
    .option('--format <format>', 'csv, tsv, xlsx, json or jsonl, where --out does not say')
    .option('--report <file>', 'also write an HTML report')
    .option(
      '--suppress <file>',
      'addresses, domains and profiles that must never appear in the output; repeatable',
      repeatable,
    );
}

export function emailsCommand(): Command {
  const command = new Command('emails')
    .summary('find the contact email for each row of a list (the default command)')
    .description(
      'Finds the contact email for each row of a list. The same command resumes an interrupted run.',
    )
    .argument('[input...]', 'a CSV, XLSX, JSON or text file, - for standard input, or websites')
    .optionsGroup('Rows:')
    .option('--column <name>', 'the website column, by name or number (default: found by header and content)')
    .option('--sheet <name>', 'the sheet of a workbook, by name or number')
    .option('--encoding <name>', "a text file's encoding, such as windows-1250 (default: a guess)")
    .option('--limit <n>', 'try only the first n rows')
    .option('--skip-existing', 'do not crawl rows that came with an address')
    .option('--no-email', 'crawl nothing, and give every row back')
    .optionsGroup('The job:')
    .option('--retry-errors', 'redo the rows that failed')
    .option('--fresh', 'search every site again, whatever is stored or remembered')
    .option(
      '--max-age <time>',
      'reuse sites that any list settled within this time, such as 7d or 0 (default: 30d)',
    )
    .option(
      '--redis [url]',
      'have workers do the crawling, through this Redis (default: $LEADSIEVE_REDIS_URL)',
    )
    .addOption(storageDirFlag());
  return withCrawlFlags(withOutputFlags(command, 'beside the input')).action(
    (inputs: string[], flags: Flags) =>
      untilInterrupted(async (signal) => (await import('./run-emails.js')).runEmails(inputs, flags, signal)),
  );
}

export function statusCommand(): Command {
  return new Command('status')
    .description('list the email jobs and how far they are')
    .option('--json', 'print JSON')
    .addOption(storageDirFlag())
    .action(async (flags: Flags) => (await import('./run-status.js')).runStatus(flags));
}

export function exportCommand(): Command {
  const command = new Command('export')
    .description('write what an email job has so far, also while it runs')
    .argument('[job]', "a job's id or its input file (default: the only job)")
    .addOption(storageDirFlag())
    .option('--dns-server <ip>', 'the DNS server for a job with --verify-mx');
  return withOutputFlags(command, 'standard output').action((job: string | undefined, flags: Flags) =>
    untilInterrupted(async (signal) => (await import('./run-export.js')).runExport(job, flags, signal)),
  );
}

export function forgetCommand(): Command {
  return new Command('forget')
    .description('erase what was read from some sites, in the memory and in every job')
    .argument('[domain...]', 'domains, URLs of profiles, or email addresses')
    .option('--older-than <time>', 'the sites that were read longer ago than this, such as 90d')
    .addOption(storageDirFlag())
    .action(async (names: string[], flags: Flags) =>
      (await import('./run-forget.js')).runForget(names, flags),
    );
}

export function inspectCommand(): Command {
  const command = new Command('inspect')
    .description('show, for one site, the pages tried and why each candidate was kept or dropped')
    .argument('<url|file>', 'a website, or a saved page')
    .option('--url <url>', "a saved page's address, which tells its own domain from others")
    .option('--json', 'print JSON');
  return withCrawlFlags(command).action((target: string, flags: Flags) =>
    untilInterrupted(async (signal) => (await import('./run-inspect.js')).runInspect(target, flags, signal)),
  );
}

export function workerCommand(): Command {
  const command = new Command('worker')
    .description('crawl for the jobs that were started with --redis, until stopped')
    .option('--redis [url]', 'the Redis that hands out the batches (default: $LEADSIEVE_REDIS_URL)')
    .option(
      '--stall-timeout <seconds>',
      "how soon this worker's batches go to others if it dies (default: 30)",
    );
  return withMachineFlags(command).action((flags: Flags) =>
    untilInterrupted(async (signal) => (await import('./run-worker.js')).runWorker(flags, signal)),
  );
}

export function demoCommand(): Command {
  return new Command('demo')
    .description('crawl a dozen invented businesses, served on this machine')
    .addOption(storageDirFlag())
    .addOption(browserPathFlag())
    .action((flags: Flags) =>
      untilInterrupted(async (signal) => (await import('./run-demo.js')).runDemo(flags, signal)),
    );
}
