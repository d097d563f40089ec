import { sql } from 'kysely';
import { groupBy } from '../group-by.js';
import type { SkipReason } from '../policy/skip-reasons.js';
import { AllowStore } from '../store/allow-store.js';
import type { Database, HistoryRow, SenderTrackingRow } from '../store/tables.js';
import { GRACE_MS } from '../tracker/follow-ups.js';
import { type DomainUnsubscribeSummary, summariseDomains } from '../tracker/summaries.js';
import { type Standing, standingOf, urgency } from './standing.js';

export interface FollowUp {
  arrivedAt: number;
  isLate: boolean;
}

export interface ListReport extends SenderTrackingRow {
  standing: Standing;
  attempts: HistoryRow[];
  followUps: FollowUp[];
}

export interface DomainReport extends DomainUnsubscribeSummary {
  standing: Standing;
  senderName: string;
  followUps: FollowUp[];
}

export interface SkipReport {
  sender: string | null;
  senderName: string | null;
  reason: SkipReason | null;
  messages: number;
  lastAt: number;
}

/** All that the dashboard reads. It is made for one user, and every query names that user. */
export class Reports {
  constructor(
    private readonly db: Database,
    private readonly userId: string,
  ) {}

  async domains(): Promise<DomainReport[]> {
    const byDomain = groupBy(await this.lists(), ({ domain }) => domain);
    const reports = (await summariseDomains(this.db, this.userId)).flatMap((summary) => {
      const lists = byDomain.get(summary.domain) ?? [];
      const followUps = lists.flatMap((list) => list.followUps);
      return lists[0]
        ? { ...summary, standing: lists[0].standing, senderName: lists[0].sender_name, followUps }
        : [];
    });
    return reports.sort((a, b) => urgency(a.standing) - urgency(b.standing));
  }

  /** The most urgent first. Attempts are read only for a single domain. */
  async lists(domain?: string): Promise<ListReport[]> {
    const allowList = await new AllowStore(this.db, this.userId).entries();
    const all = this.db.selectFrom('sender_tracking').selectAll().where('user_id', '=', this.userId);
    const lists = await (domain ? all.where('domain', '=', domain) : all).orderBy('created_at').execute();
    const attempts = domain ? await this.attempts(domain) : [];
    const laterMail = await this.db
      .selectFrom('processed_emails')
      .select(['tracking_id', 'arrived_at'])
      .where('user_id', '=', this.userId)
      .where('outcome', '=', 'follow_up')
      .execute();
    const byList = groupBy(laterMail, ({ tracking_id }) => tracking_id);
    const reports = lists.map((list) => ({
      ...list,
      standing: standingOf(list, allowList),
      attempts: attempts.filter(({ tracking_id }) => tracking_id === list.id),
      followUps: (byList.get(list.id) ?? []).map(({ arrived_at }) => ({
        arrivedAt: arrived_at,
        isLate: arrived_at - (list.unsubscribed_at ?? 0) >= GRACE_MS,
      })),
    }));
    return reports.sort((a, b) => urgency(a.standing) - urgency(b.standing));
  }

  async skipped(): Promise<SkipReport[]> {
    const { rows } = await sql<SkipReport>`
      select sender, reason, max(sender_name) as "senderName", count(*) as messages, max(arrived_at) as "lastAt"
      from processed_emails where user_id = ${this.userId} and outcome in ('skipped', 'deferred')
      group by sender, reason order by "lastAt" desc, sender`.execute(this.db);
    return rows;
  }

  async lastScanAt(): Promise<number | undefined> {
    const query = this.db.selectFrom('scan_state').select('scanned_at').where('user_id', '=', this.userId);
    return (await query.orderBy('scanned_at', 'desc').executeTakeFirst())?.scanned_at;
  }

  private attempts(domain: string): Promise<HistoryRow[]> {
    return this.db
      .selectFrom('unsubscribe_history')
      .selectAll()
      .where('user_id', '=', this.userId)
      .where('domain', '=', domain)
      .orderBy('round')
      .orderBy('step')
      .execute();
  }
}
