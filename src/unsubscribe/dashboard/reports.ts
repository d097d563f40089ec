import { sql } from 'kysely';
import { groupBy } from '../group-by.js';
import { isAllowed } from '../policy/allow-list.js';
import type { SkipReason } from '../policy/skip-reasons.js';
import { listsToReview } from '../scanner/unfinished.js';
import { AllowStore } from '../store/allow-store.js';
import { HeldStore } from '../store/held-store.js';
import type { Database, HeldListRow, HistoryRow, SenderTrackingRow } from '../store/tables.js';
import { GRACE_MS } from '../tracker/follow-ups.js';
import { type DomainUnsubscribeSummary, summariseDomains } from '../tracker/summaries.js';
import { type ListState, stateOf, urgency } from './list-state.js';

export interface FollowUp {
  arrivedAt: number;
  isLate: boolean;
}

export interface ListReport extends SenderTrackingRow {
  state: ListState;
  attempts: HistoryRow[];
  followUps: FollowUp[];
}

export interface DomainReport {
  domain: string;
  /** The page that says more. */
  link: string;
  /** Missing until its first attempt starts. */
  summary?: DomainUnsubscribeSummary;
  /** Those of its lists, the most urgent first. */
  states: ListState[];
  senderName: string;
  /** The names and addresses of all its lists. */
  searchText: string;
  followUps: FollowUp[];
}

export interface SkipReport {
  sender: string | null;
  senderName: string | null;
  reason: SkipReason | null;
  messages: number;
  lastAt: number;
  /** Its newest genuine message, by which the user may leave all the same. */
  held?: HeldListRow;
}

export interface ReviewReport extends HeldListRow {
  messages: number;
  unread: number;
}

/** All that the dashboard reads. It is made for one user, and every query names that user. */
export class Reports {
  constructor(
    private readonly db: Database,
    private readonly userId: string,
  ) {}

  async domains(): Promise<DomainReport[]> {
    const summaries = groupBy(await summariseDomains(this.db, this.userId), ({ domain }) => domain);
    const reports = [...groupBy(await this.lists(), ({ domain }) => domain)].map(([domain, lists]) => ({
      domain,
      link: `/domains/${domain}`,
      summary: summaries.get(domain)?.[0],
      states: [...new Set(lists.map(({ state }) => state))],
      senderName: lists[0]?.sender_name ?? '',
      searchText: lists.map(({ sender, sender_name }) => `${sender} ${sender_name}`).join(' '),
      followUps: lists.flatMap((list) => list.followUps),
    }));
    const rank = ({ states }: DomainReport): number => Math.min(...states.map(urgency));
    const lastAt = ({ summary }: DomainReport): number => summary?.lastAttemptAt.getTime() ?? 0;
    return reports.sort((a, b) => rank(a) - rank(b) || lastAt(b) - lastAt(a));
  }

  /** The most urgent first. Attempts are read only for a single domain. */
  async lists(domain?: string): Promise<ListReport[]> {
    const allowList = await new AllowStore(this.db, this.userId).entries();
    const all = this.db.selectFrom('sender_tracking').selectAll().where('user_id', '=', this.userId);
    const lists = await (domain ? all.where('domain', '=', domain) : all).orderBy('created_at').execute();
    const attempts = domain ? await this.attempts(domain) : [];
    const laterMail = await this.db
      .selectFrom('processed_emails')
      .select(['follow_up_of', 'arrived_at'])
      .where('user_id', '=', this.userId)
      .where('follow_up_of', 'is not', null)
      .execute();
    const byList = groupBy(laterMail, ({ follow_up_of }) => follow_up_of);
    const reports = lists.map((list) => ({
      ...list,
      state: stateOf(list, allowList),
      attempts: attempts.filter(({ tracking_id }) => tracking_id === list.id),
      followUps: (byList.get(list.id) ?? []).map(({ arrived_at }) => ({
        arrivedAt: arrived_at,
        isLate: arrived_at - (list.unsubscribed_at ?? 0) >= GRACE_MS,
      })),
    }));
    return reports.sort((a, b) => urgency(a.state) - urgency(b.state));
  }

  async skipped(): Promise<SkipReport[]> {
    const { rows } = await sql<SkipReport>`
      select sender, reason, max(sender_name) as "senderName", count(*) as messages, max(arrived_at) as "lastAt"
      from processed_emails where user_id = ${this.userId} and outcome in ('skipped', 'deferred')
      group by sender, reason order by "lastAt" desc, sender`.execute(this.db);
    const allowList = await new AllowStore(this.db, this.userId).entries();
    const leavable = (await new HeldStore(this.db, this.userId).all()).filter(
      ({ sender }) => !isAllowed(allowList, sender),
    );
    const held = groupBy(leavable, ({ sender, reason }) => `${sender} ${reason}`);
    return rows.map((row) => ({ ...row, held: held.get(`${row.sender} ${row.reason}`)?.[0] }));
  }

  /** The lists that send the most come first. */
  async review(): Promise<ReviewReport[]> {
    const { rows } = await sql<{ list_key: string; messages: number; unread: number }>`
      select list_key, count(*) as messages, sum(is_unread) as unread
      from processed_emails where user_id = ${this.userId} and outcome = 'held' group by list_key`.execute(
      this.db,
    );
    const counts = new Map(rows.map((row) => [row.list_key, row]));
    return (await listsToReview(this.db, this.userId))
      .map((list) => ({ ...list, messages: 0, unread: 0, ...counts.get(list.list_key) }))
      .sort((a, b) => b.messages - a.messages);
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
