import { createRequire } from 'node:module';
import { Command } from 'commander';
import { z } from 'zod';

const { version } = z
  .object({ version: z.string() })
  .parse(createRequire(import.meta.url)('../../package.json'));

/** Errors are thrown for `main` to report, at every depth, so that all commands fail alike. */
function throwErrors(command: Command): Command {
  command.commands.forEach(throwErrors);
  return command.exitOverride().configureOutput({ outputError: () => undefined });
}

/** Each command imports its system only when it runs. */
export function createProgram(): Command {
  const program = new Command('leadsieve')
    .description("Finds each business's published contact email.")
    .version(version)
    .enablePositionalOptions();
  return throwErrors(program);
}
