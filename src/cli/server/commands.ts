import { Command } from 'commander';
import { type Flags, storageDirFlag } from '../common-flags.js';
import { withCrawlFlags } from '../emails/commands.js';
import { untilInterrupted } from '../interrupts.js';

const MAX_AGE = 'reuse sites that were settled within this time, such as 7d or 0 (default: 30d)';

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('start the web app, the HTTP API and the MCP endpoint')
    .optionsGroup('The server:')
    .option('--port <n>', 'the port to listen on, or 0 for any free one (default: 7460)')
    .option(
      '--host <address>',
      'the address to listen on (default: 127.0.0.1); any but loopback needs a token',
    )
    .option('--token <text>', 'what every caller must show (default: $LEADSIEVE_TOKEN)')
    .option('--no-open', 'do not open the app in a browser')
    .addOption(storageDirFlag());
  return withCrawlFlags(command.option('--max-age <time>', MAX_AGE)).action((flags: Flags) =>
    untilInterrupted(async (signal) => (await import('./run-serve.js')).runServe(flags, signal)),
  );
}

export function mcpCommand(): Command {
  const command = new Command('mcp')
    .description('serve an AI agent over MCP, on standard input and output')
    .addOption(storageDirFlag());
  return withCrawlFlags(command.option('--max-age <time>', MAX_AGE)).action((flags: Flags) =>
    untilInterrupted(async (signal) => (await import('./run-mcp.js')).runMcp(flags, signal)),
  );
}
