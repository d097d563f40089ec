import { setTimeout as sleep } from 'node:timers/promises';
import { chooseUser, openAccount } from '../accounts/users.js';
import { loggable } from '../fault.js';
import type { Runtime } from '../runtime.js';
import { finishPending } from '../scanner/unfinished.js';
import { ScanLock } from '../store/scan-lock.js';
import { UserLog } from '../user-log.js';
import type { Viewer } from './sessions.js';

const LOCK_POLL_MS = 1000;
const SWEEP_MS = 60_000;

/** Leaves lists behind the request that asked for it. The request is in the database, so none is lost. */
export class Retries {
  private readonly stopping = new AbortController();
  private readonly queues = new Map<string, Promise<void>>();
  private sweeps?: Promise<void>;

  constructor(private readonly runtime: Runtime) {}

  start(viewer: Viewer): void {
    const queue = (this.queues.get(viewer.id) ?? Promise.resolve())
      .then(() => this.run(viewer))
      .catch((error: unknown) => {
        if (!this.stopping.signal.aborted) new UserLog(this.runtime.log, viewer.id).failure(error);
      })
      .finally(() => this.queues.get(viewer.id) === queue && this.queues.delete(viewer.id));
    this.queues.set(viewer.id, queue);
  }

  /** Takes up what a restart or a dead scan left in progress: at once, and then each minute. */
  resumeUnfinished(): void {
    const { signal } = this.stopping;
    const sweepUntilStopped = async (): Promise<void> => {
      while (!signal.aborted) {
        await this.sweep().catch((error: unknown) =>
          this.runtime.log.error(`[Unsubscribe] ${loggable(error)}`),
        );
        await sleep(SWEEP_MS, undefined, { signal }).catch(() => undefined);
      }
    };
    this.sweeps = sweepUntilStopped();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.sweeps;
    await Promise.all(this.queues.values());
  }

  private async sweep(): Promise<void> {
    const pending = this.runtime.db
      .selectFrom('sender_tracking')
      .select('user_id')
      .where('status', '=', 'pending');
    const users = await this.runtime.db
      .selectFrom('users')
      .select(['id', 'email'])
      .where('id', 'in', pending)
      .execute();
    for (const user of users) if (!this.queues.has(user.id)) this.start(user);
  }

  private async run({ id, email }: Viewer): Promise<void> {
    const { db, vault } = this.runtime;
    const { signal } = this.stopping;
    let lock: ScanLock | undefined;
    while (!(lock = await ScanLock.acquire(db, id))) await sleep(LOCK_POLL_MS, undefined, { signal });
    try {
      await finishPending(this.runtime, openAccount(db, vault, await chooseUser(db, email)), lock, signal);
    } finally {
      await lock.release();
    }
  }
}
