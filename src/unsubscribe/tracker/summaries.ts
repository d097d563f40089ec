import { sql } from 'kysely';
import type { Database } from '../store/tables.js';

/** What `GET /api/unsubscribe-logs` returns for each domain. */
export interface DomainUnsubscribeSummary {
  domain: string;
  totalAttempts: number;
  successCount: number;
  failedCount: number;
  lastAttemptAt: Date;
  followupEmails: number;
  flaggedIneffective: boolean;
}

/** The newest first. Each table is summed before the join, which would multiply follow-ups by attempts. */
export async function summariseDomains(db: Database, userId: string): Promise<DomainUnsubscribeSummary[]> {
  const { rows } = await sql<
    Record<'total' | 'successes' | 'failures' | 'last' | 'followups' | 'flagged', number> & { domain: string }
  >`
    select domain, total, successes, failures, last, followups, flagged
    from (
      select domain, count(*) as total, max(attempted_at) as last,
        count(*) filter (where status = 'success') as successes,
        count(*) filter (where status = 'failed') as failures
      from unsubscribe_history where user_id = ${userId} group by domain
    ) as attempts
    join (
      select domain, sum(emails_after_unsubscribe) as followups, max(flagged_ineffective) as flagged
      from sender_tracking where user_id = ${userId} group by domain
    ) as lists using (domain)
    order by last desc, domain`.execute(db);
  return rows.map((row) => ({
    domain: row.domain,
    totalAttempts: row.total,
    successCount: row.successes,
    failedCount: row.failures,
    lastAttemptAt: new Date(row.last),
    followupEmails: row.followups,
    flaggedIneffective: row.flagged > 0,
  }));
}
