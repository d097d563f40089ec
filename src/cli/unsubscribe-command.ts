import { Command } from 'commander';
import type { z } from 'zod';
import { parseOptions } from '../shared/parse-options.js';
import * as schemas from '../unsubscribe/commands/options.js';
import { untilInterrupted } from './interrupts.js';
import { withFlags } from './unsubscribe/flags.js';

const SECRET_HELP = `
The app password or token is asked for, read from a pipe, or taken from LEADSIEVE_MAIL_SECRET.
Gmail, Outlook, Yahoo, iCloud and Fastmail addresses need no --imap or --smtp.`;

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

  define(
    'demo',
    'Scan an invented mailbox and serve its dashboard.',
    schemas.demoOptions,
    async (options) => {
      const { demo } = await import('../unsubscribe/commands/demo.js');
      await untilInterrupted((signal) => demo(options, signal));
    },
  );
  define(
    'add <email>',
    'Add a user and their mailbox, or update one.',
    schemas.addOptions,
    async (options, [email = '']) => {
      const { add } = await import('../unsubscribe/commands/add.js');
      await add(email, options);
    },
  ).addHelpText('after', SECRET_HELP);
  define(
    'allow [entries...]',
    'Show or change the senders and domains to keep.',
    schemas.allowOptions,
    async (options, entries) => (await users()).allow(entries, options),
  );
  define('scan', 'Read new mail, and unsubscribe without asking.', schemas.scanOptions, async (options) => {
    const { scan } = await import('../unsubscribe/commands/scan.js');
    if (!(await untilInterrupted((signal) => scan(options, signal)))) process.exitCode = 1;
  });
  define('serve', 'Serve the dashboard.', schemas.serveOptions, async (options) => {
    const { serve } = await import('../unsubscribe/commands/serve.js');
    await untilInterrupted((signal) => serve(options, signal));
  });
  define(
    'inspect <files...>',
    'Show the ways to unsubscribe in .eml files, offline.',
    schemas.inspectOptions,
    async (options, files) => {
      const { inspect } = await import('../unsubscribe/commands/inspect.js');
      if (!(await inspect(files, options))) process.exitCode = 2;
    },
  );
  define(
    'users',
    'List the users, with the ids that logs call them by.',
    schemas.storeOptions,
    async (options) => (await users()).listUsers(options),
  );
  define(
    'password <email>',
    'Make a new dashboard password.',
    schemas.storeOptions,
    async (options, [email = '']) => (await users()).newDashboardPassword(email, options),
  );
  define(
    'remove <email>',
    'Remove a user and all their data.',
    schemas.storeOptions,
    async (options, [email = '']) => (await users()).removeUser(email, options),
  );
  return unsubscribe;
}
