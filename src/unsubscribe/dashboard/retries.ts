import { setTimeout as sleep } from 'node:timers/promises';
import { chooseUser, openAccount } from '../accounts/users.js';
import type { Runtime } from '../runtime.js';
import { finishPending } from '../scanner/unfinished.js';
import { ScanLock } from '../store/scan-lock.js';
import { UserLog } from '../user-log.js';
import type { Viewer } from './sessions.js';

const LOCK_POLL_MS = 1000;

/** Runs retries behind the request that asked for them. They are in the database, so a scan does any that are left. */
export class Retries {
  private readonly stopping = new AbortController();
  private readonly queues = new Map<string, Promise<void>>();

  constructor(private readonly runtime: Runtime) {}

  start(viewer: Viewer): void {
    const queue = (this.queues.get(viewer.id) ?? Promise.resolve())
      .then(() => this.run(viewer))
      .catch((error: unknown) => {
        if (!this.stopping.signal.aborted) new UserLog(this.runtime.log, viewer.id).failure(error);
      });
    this.queues.set(viewer.id, queue);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.queues.values());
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
