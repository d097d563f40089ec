import type { Log } from '@apify/log';
import { loggable } from './fault.js';
import type { Method, Outcome } from './methods/outcome.js';

/** The server log for one user. It takes no free text, so that nothing from the mail can reach it. */
export class UserLog {
  private readonly prefix: string;

  constructor(
    private readonly log: Log,
    userId: string,
  ) {
    this.prefix = `[Unsubscribe] userId=${userId}`;
  }

  attempt(method: Method, status: Outcome['status']): void {
    this.log.info(`${this.prefix} method=${method} status=${status}`);
  }

  progress(stage: 'scanning' | 'scan finished', counts: Record<string, number>): void {
    const pairs = Object.entries(counts).map(([name, count]) => `${name}=${count}`);
    this.log.info(`${this.prefix} ${stage}: ${pairs.join(' ')}`);
  }

  failedLists(count: number): void {
    this.log.info(`${this.prefix} failedLists=${count}. To try them again, add --retry-errors.`);
  }

  listsToReview(count: number): void {
    this.log.info(
      `${this.prefix} listsToReview=${count}. To choose, run "unsubscribe serve" and open Review.`,
    );
  }

  moved(count: number): void {
    this.log.info(`${this.prefix} moved=${count}`);
  }

  junkRefused(): void {
    this.log.warning(
      `${this.prefix} The IMAP server will not open a Junk folder. The scan went on without it.`,
    );
  }

  unreadable(uid: number): void {
    this.log.warning(
      `${this.prefix} Message ${uid} could not be read. It is recorded, and the scan goes on.`,
    );
  }

  busy(): void {
    this.log.warning(`${this.prefix} Another scan of this mailbox is running, so this one leaves it alone.`);
  }

  reconnecting(): void {
    this.log.warning(`${this.prefix} The IMAP connection dropped. Going on from the checkpoint.`);
  }

  failure(error: unknown): void {
    this.log.error(`${this.prefix} ${loggable(error)}`);
  }
}
