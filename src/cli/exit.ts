import { CommanderError } from 'commander';
import { EarlyStop } from '../shared/early-stop.js';
import { errorCode, errorLine } from '../shared/error-code.js';
import { printable } from '../shared/log.js';
import { UsageError } from '../shared/usage-error.js';

const FULL_DISK = 'The disk is full. Free some space and run the same command: finished work is kept.';
const NO_FILES =
  'Too many open files. Raise the limit (ulimit -n) or lower --concurrency, and run the same command.';
const ADVICE: Record<string, string> = {
  ENOSPC: FULL_DISK,
  EDQUOT: FULL_DISK,
  EFBIG: FULL_DISK,
  EMFILE: NO_FILES,
  ENFILE: NO_FILES,
};

function describe(error: unknown): { exitCode: number; line?: string } {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return { exitCode: 0 };
    if (error.code === 'commander.help') return { exitCode: 2 };
    return { exitCode: 2, line: `${error.message.replace(/^error: /, '').replace(/\.$/, '')}. See --help.` };
  }
  if (error instanceof EarlyStop) return { exitCode: error.exitCode, line: error.message };
  if (error instanceof UsageError) return { exitCode: 2, line: error.message };
  return { exitCode: 1, line: ADVICE[errorCode(error)] ?? errorLine(error) };
}

/** Says in one line what ended the command, and sets the exit code. */
export function reportFailure(error: unknown): void {
  const { exitCode, line } = describe(error);
  if (line) process.stderr.write(`leadsieve: ${printable(line)}\n`);
  if (exitCode === 1 && process.argv.includes('debug')) console.error(error);
  process.exitCode = exitCode;
}

/** A promise that a library has lost track of, as Playwright can on a hostile page, must not end a long job. */
export function reportStrayError(error: unknown): void {
  process.stderr.write(`ERROR Going on after: ${printable(errorLine(error))}\n`);
}

/** Exits once all output is out, without waiting for the timers that libraries leave behind. */
export async function exitWhenFlushed(): Promise<never> {
  const streams = [process.stdout, process.stderr];
  await Promise.all(streams.map((stream) => new Promise((resolve) => stream.write('', resolve))));
  process.exit();
}
