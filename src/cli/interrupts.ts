import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** How long a command may take to put its things away. */
const GRACE_MS = 10_000;

/** A signal ended the command. The CLI exits with 128 plus its number. */
export class Interrupted extends Error {
  readonly exitCode: number;

  constructor(signal: (typeof SIGNALS)[number]) {
    super('Interrupted. Run the same command to go on.');
    this.exitCode = 128 + constants.signals[signal];
  }
}

/** Runs a command with a signal that Ctrl-C or SIGTERM aborts, and then throws `Interrupted`. */
export async function untilInterrupted<T>(command: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  // A repeat changes nothing: under `npm start`, one Ctrl-C arrives twice.
  const interrupt = (name: (typeof SIGNALS)[number]): void => {
    const reason = new Interrupted(name);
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
