import { Command } from 'commander';
import { type Flags, repeatable, storageDirFlag } from '../common-flags.js';
import { untilInterrupted } from '../interrupts.js';

export function outreachCommand(): Command {
  return new Command('outreach')
    .summary('write the list to send from an email job')
    .description(
      'Writes the list to send: a row for each business, and no address twice. It makes no request.',
    )
    .argument('[job]', "a job's id or its input file (default: the only job)")
    .optionsGroup('Output:')
    .option(
      '-o, --out <file>',
      'a .csv, .tsv, .xlsx, .json or .jsonl file, or - for standard output (required)',
    )
    .option('--format <format>', 'csv, tsv, xlsx, json or jsonl, where --out does not say')
    .option('--for <tool>', 'use the column names of instantly, smartlead, lemlist or hubspot')
    .option('--rejects <file>', 'also list each row that was left out, with the reason')
    .optionsGroup('Addresses:')
    .option('--prefer-person', "write to the owner's or head's own address, where the site has one")
    .option('--all-addresses', 'give every address a row, not just the best')
    .option(
      '--allow <rules>',
      'keep rows despite low_grade, back_office, no_mail_server, redirected, no_solicitation or closed; repeatable',
      repeatable,
    )
    .option('--suppress <file>', 'more addresses and domains to leave out; repeatable', repeatable)
    .optionsGroup('Earlier files:')
    .option('--only-new', 'leave out addresses that an earlier outreach file held')
    .option('--no-history', 'a trial: a later --only-new does not count this file')
    .addOption(storageDirFlag())
    .action((job: string | undefined, flags: Flags) =>
      untilInterrupted(async (signal) => (await import('./run-outreach.js')).runOutreach(job, flags, signal)),
    );
}
