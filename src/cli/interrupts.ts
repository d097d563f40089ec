import { constants } from 'node:os';
import { EarlyStop } from '../shared/early-stop.js';

/** Windows sends SIGBREAK for Ctrl-Break and SIGHUP for a closed console, and never SIGTERM. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;
/** How long a command may take to put its things away. */
const GRACE_MS = 10_000;

/** Runs a command with a signal that Ctrl-C or SIGTERM aborts, and then throws an `EarlyStop`. */
export async function untilInterrupted<T>(command: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  // A repeat changes nothing: under `npm start`, one Ctrl-C arrives twice.
  const interrupt = (name: (typeof SIGNALS)[number]): void => {
    const reason = new EarlyStop(
      'Interrupted. Run the same command to go on.',
      128 + constants.signals[name],
    );
    controller.abort(reason);
    setTimeout(() => process.exit(reason.exitCode), GRACE_MS).unref();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await command(controller.signal);
  } finally {
    controller.signal.throwIfAborted();
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
