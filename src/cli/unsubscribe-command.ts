import { Command } from 'commander';
import type { z } from 'zod';
import { EarlyStop } from '../shared/early-stop.js';
import { parseOptions } from '../shared/parse-options.js';
import * as schemas from '../unsubscribe/commands/options.js';
import { untilInterrupted } from './interrupts.js';
import { withFlags } from './unsubscribe/flags.js';

const SECRET_HELP = `
The app password or token is asked for, read from a pipe, or taken from LEADSIEVE_MAIL_SECRET.
Gmail, Outlook, Yahoo, iCloud and Fastmail addresses need no --imap or --smtp.
Outlook and Microsoft 365 take no password, and need --client-id.
An OAuth client's secret, if it has one, comes from LEADSIEVE_CLIENT_SECRET.`;

const EXAMPLES = `
Examples:
  leadsieve unsubscribe add ada@gmail.com             asks for an app password
  leadsieve unsubscribe scan --dry-run --since 90d    what a scan would do
  leadsieve unsubscribe scan --review --since 90d     choose in the dashboard first
  leadsieve unsubscribe scan --since 90d              do it; the same command resumes`;

/** Ctrl-C is how a server ends, and leaves nothing to go on with. */
function untilStopped(server: (signal: AbortSignal) => Promise<void>): Promise<void> {
  return untilInterrupted(server).catch((error: unknown) => {
    if (!(error instanceof EarlyStop)) throw error;
    process.exitCode = error.exitCode;
  });
}

/** Each subcommand imports its code when it runs, so that no other command loads a mail or SQL library. */
export function unsubscribeCommand(): Command {
  const unsubscribe = new Command('unsubscribe').description(
    'scan mailboxes, unsubscribe from their lists, and show who keeps mailing',
  );

  function define<Schema extends z.ZodObject>(
    usage: string,
    description: string,
    schema: Schema,
    run: (options: z.output<Schema>, args: string[]) => Promise<void>,
  ): Command {
    const command = withFlags(unsubscribe.command(usage).description(description), schema);
    return command.action(() => run(parseOptions(schema, command.opts()), command.args));
  }

  const users = (): Promise<typeof import('../unsubscribe/commands/users.js')> =>
    import('../unsubscribe/commands/users.js');

  define('demo', 'scan an invented mailbox and serve its dashboard', schemas.demoOptions, async (options) => {
    const { demo } = await import('../unsubscribe/commands/demo.js');
    await untilStopped((signal) => demo(options, signal));
  });
  define(
    'add <email>',
    'add a user and their mailbox, or update one',
    schemas.addOptions,
    async (options, [email = '']) => {
      const { add } = await import('../unsubscribe/commands/add.js');
      await add(email, options);
    },
  ).addHelpText('after', SECRET_HELP);
  define(
    'allow [entries...]',
    'show or change the senders and domains to keep',
    schemas.allowOptions,
    async (options, entries) => (await users()).allow(entries, options),
  );
  define('scan', 'read new mail, and unsubscribe without asking', schemas.scanOptions, async (options) => {
    const { scan } = await import('../unsubscribe/commands/scan.js');
    if (!(await untilInterrupted((signal) => scan(options, signal)))) process.exitCode = 1;
  });
  define('serve', 'serve the dashboard', schemas.serveOptions, async (options) => {
    const { serve } = await import('../unsubscribe/commands/serve.js');
    await untilStopped((signal) => serve(options, signal));
  });
  define(
    'inspect <files...>',
    'show the ways to unsubscribe in .eml files, offline',
    schemas.inspectOptions,
    async (options, files) => {
      const { inspect } = await import('../unsubscribe/commands/inspect.js');
      if (!(await inspect(files, options))) process.exitCode = 2;
    },
  );
  define(
    'users',
    'list the users, with the ids that logs call them by',
    schemas.storeOptions,
    async (options) => (await users()).listUsers(options),
  );
  define(
    'password <email>',
    'make a new dashboard password',
    schemas.storeOptions,
    async (options, [email = '']) => (await users()).newDashboardPassword(email, options),
  );
  define(
    'remove <email>',
    'remove a user and all their data',
    schemas.storeOptions,
    async (options, [email = '']) => (await users()).removeUser(email, options),
  );
  return unsubscribe.addHelpText('after', EXAMPLES);
}
