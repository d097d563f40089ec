import { Command } from 'commander';
import { VERSION } from '../shared/version.js';
import {
  demoCommand,
  emailsCommand,
  exportCommand,
  forgetCommand,
  inspectCommand,
  statusCommand,
  workerCommand,
} from './emails/commands.js';
import { outreachCommand } from './emails/outreach-command.js';
import { suppressCommand } from './emails/suppress-command.js';
import { listingsCommand } from './listings-command.js';
import { mcpCommand, serveCommand } from './server/commands.js';
import { unsubscribeCommand } from './unsubscribe-command.js';

const EXAMPLES = `Examples:
  leadsieve leads.csv --out found.csv   find the addresses; the same command resumes
  leadsieve outreach --out send.csv     then write the list to send
  leadsieve acme.example                try one site
  leadsieve serve                       the same in a web app, with an API
  leadsieve listings --help             the flags of another command`;

/** Errors are thrown for `main` to report, at every depth, so that all commands fail alike. */
function throwErrors(command: Command): Command {
  command.commands.forEach(throwErrors);
  return command.exitOverride().configureOutput({ outputError: () => undefined });
}

/** Each command imports its system only when it runs. */
export function createProgram(): Command {
  const emails = emailsCommand();
  const program = new Command('leadsieve')
    .description("Finds each business's published contact email.")
    .version(VERSION)
    .enablePositionalOptions()
    .addCommand(emails, { isDefault: true })
    .addCommand(serveCommand())
    .addCommand(mcpCommand())
    .addCommand(statusCommand())
    .addCommand(exportCommand())
    .addCommand(outreachCommand())
    .addCommand(suppressCommand())
    .addCommand(forgetCommand())
    .addCommand(inspectCommand())
    .addCommand(workerCommand())
    .addCommand(demoCommand())
    .addCommand(listingsCommand())
    .addCommand(unsubscribeCommand())
    .addHelpText(
      'after',
      () => `\n${emails.helpInformation().replace('leadsieve emails', 'leadsieve')}\n${EXAMPLES}`,
    );
  return throwErrors(program);
}
