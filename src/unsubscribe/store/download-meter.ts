import { DAY_MS, HOUR_MS } from '../durations.js';
import { Fault } from '../fault.js';
import type { Database } from './tables.js';

/** Keeps all of a user's scans, dry runs too, under what the provider lets a mailbox download in 24 hours. */
export class DownloadMeter {
  constructor(
    private readonly db: Database,
    private readonly userId: string,
    private readonly dailyBytes: number,
    private readonly now: () => number,
  ) {}

  async add(bytes: number): Promise<void> {
    const hour = Math.ceil(this.now() / HOUR_MS) * HOUR_MS;
    await this.db
      .insertInto('downloads')
      .values({ user_id: this.userId, hour, bytes })
      .onConflict((conflict) =>
        conflict
          .columns(['user_id', 'hour'])
          .doUpdateSet((row) => ({ bytes: row('downloads.bytes', '+', bytes) })),
      )
      .execute();
  }

  async stopAtLimit(): Promise<void> {
    const { db, userId } = this;
    await db
      .deleteFrom('downloads')
      .where('user_id', '=', userId)
      .where('hour', '<=', this.now() - DAY_MS)
      .execute();
    const hours = await db.selectFrom('downloads').select('bytes').where('user_id', '=', userId).execute();
    if (hours.reduce((sum, { bytes }) => sum + bytes, 0) < this.dailyBytes) return;
    throw new Fault(
      `Scans have downloaded ${this.dailyBytes / 1e6} MB in 24 hours, and the provider may suspend a mailbox for much more. Scan again tomorrow: it goes on from here.`,
    );
  }
}
