import type { Log } from '@apify/log';
import { Actor } from 'apify';
import { ProgressMeter } from '../cli/emails/progress.js';
import { count } from '../cli/text-table.js';
import type { Progress } from '../emails/index.js';
import { errorLine } from '../shared/error-code.js';
import { printable } from '../shared/log.js';

const SHOW_EVERY_MS = 10_000;
const LONGEST_MESSAGE = 500;

/** A message that was written for the command line, in the Actor's terms. */
export function inActorTerms(message: string): string {
  const fieldOf = (flag: string): string =>
    flag === 'proxy'
      ? 'proxyConfiguration'
      : flag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return message
    .replace(/(?<=^|\s)--([a-z][a-z-]*)/g, (_, flag: string) => `"${fieldOf(flag)}"`)
    .replace(
      'Run the same command',
      Actor.isAtHome() ? 'Resurrect the run' : 'Run it with CRAWLEE_PURGE_ON_START=0',
    );
}

/** The run's status message. `Actor.setStatusMessage` gives up after a second, which would lose the last one. */
export class RunStatus {
  private readonly meter = new ProgressMeter();
  private shownAtMs = -Infinity;
  private sending = Promise.resolve();

  constructor(private readonly log: Log) {}

  readonly showProgress = (progress: Progress, remembered: number): void => {
    const message =
      this.meter.describe(progress) + (remembered > 0 ? `, ${count(remembered)} remembered` : '');
    if (performance.now() - this.shownAtMs < SHOW_EVERY_MS) return;
    this.shownAtMs = performance.now();
    this.log.info(message);
    this.sending = this.sending.then(() => this.send(message, false));
  };

  async end(message: string): Promise<void> {
    await this.sending;
    await this.send(message, true);
  }

  private async send(message: string, isStatusMessageTerminal: boolean): Promise<void> {
    const { actorRunId } = Actor.getEnv();
    if (!Actor.isAtHome() || !actorRunId) return;
    const statusMessage = printable(message).slice(0, LONGEST_MESSAGE);
    await Actor.apifyClient
      .run(actorRunId)
      .update({ statusMessage, isStatusMessageTerminal })
      .catch((error: unknown) => this.log.warning(`Cannot set the status message: ${errorLine(error)}`));
  }
}
