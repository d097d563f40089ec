import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { isRunning, ownIdentity } from '../../shared/process-identity.js';
import { Fault } from '../fault.js';
import type { Database } from './tables.js';

const LEASE_MS = 60_000;
const HEARTBEAT_MS = 10_000;

/**
 * The right to act for one mailbox. It is a lease in the database, because scans on several machines may
 * share one. A dead holder on this machine is replaced at once, and one elsewhere when its lease ends.
 */
export class ScanLock {
  private readonly heartbeat = setInterval(
    () => void this.confirm().catch(() => undefined),
    HEARTBEAT_MS,
  ).unref();

  private constructor(
    private readonly db: Database,
    private readonly token: string,
  ) {}

  static async acquire(db: Database, userId: string): Promise<ScanLock | undefined> {
    const holder = await db
      .selectFrom('scan_locks')
      .selectAll()
      .where('user_id', '=', userId)
      .executeTakeFirst();
    if (holder) {
      const isDead = holder.host === hostname() && !isRunning(holder.process);
      if (!isDead && holder.expires_at > Date.now()) return undefined;
      await db
        .deleteFrom('scan_locks')
        .where('token', '=', holder.token)
        .where('expires_at', '=', holder.expires_at)
        .execute();
    }
    const token = randomUUID();
    const won = await db
      .insertInto('scan_locks')
      .values({
        user_id: userId,
        token,
        host: hostname(),
        process: ownIdentity(),
        expires_at: Date.now() + LEASE_MS,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('token')
      .executeTakeFirst();
    return won && new ScanLock(db, token);
  }

  /** Extends the lease, or throws if it was lost, as when the machine slept. Called before every action. */
  async confirm(): Promise<void> {
    const { numUpdatedRows } = await this.db
      .updateTable('scan_locks')
      .set({ expires_at: Date.now() + LEASE_MS })
      .where('token', '=', this.token)
      .executeTakeFirst();
    if (numUpdatedRows === 0n)
      throw new Fault('Another scan has taken over this mailbox, and goes on from here.');
  }

  async release(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.db.deleteFrom('scan_locks').where('token', '=', this.token).execute();
  }
}
