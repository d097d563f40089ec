import { randomUUID } from 'node:crypto';
import { printable } from '../../shared/log.js';
import type { Method, Outcome } from '../methods/outcome.js';
import type { Database, HistoryRow, SenderTrackingRow } from './tables.js';

const LONGEST_DETAIL = 500;

/** One user's attempts. Each is written as `pending` before its request goes out. */
export class HistoryStore {
  constructor(
    private readonly db: Database,
    private readonly userId: string,
    private readonly now: () => number = Date.now,
  ) {}

  ofRound({ id, round }: SenderTrackingRow): Promise<HistoryRow[]> {
    return this.db
      .selectFrom('unsubscribe_history')
      .selectAll()
      .where('tracking_id', '=', id)
      .where('round', '=', round)
      .orderBy('step')
      .execute();
  }

  async begin(
    list: SenderTrackingRow,
    attempt: { step: number; method: Method; target: string },
  ): Promise<string> {
    const id = randomUUID();
    const { round, domain, sender } = list;
    await this.db
      .insertInto('unsubscribe_history')
      .values({
        ...attempt,
        target: printable(attempt.target),
        id,
        user_id: this.userId,
        tracking_id: list.id,
        round,
        domain,
        sender,
        status: 'pending',
        interrupted: 0,
        detail: '',
        attempted_at: this.now(),
      })
      .execute();
    return id;
  }

  async finish(id: string, { status, detail, tracePath }: Outcome): Promise<void> {
    await this.db
      .updateTable('unsubscribe_history')
      .set({ status, detail: printable(detail).slice(0, LONGEST_DETAIL), trace_path: tracePath ?? null })
      .where('id', '=', id)
      .execute();
  }

  /** For the holder of the scan lock, to whom a pending attempt can only be a dead scan's. */
  async settleInterrupted(): Promise<void> {
    await this.db
      .updateTable('unsubscribe_history')
      .set({ status: 'unconfirmed', interrupted: 1, detail: 'The scan was stopped before the answer came.' })
      .where('user_id', '=', this.userId)
      .where('status', '=', 'pending')
      .execute();
  }
}
