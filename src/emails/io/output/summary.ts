import { EMAIL_SOURCES, EMAIL_STATUSES, type EmailSource, type EmailStatus } from '../../result/answer.js';
import { IN_DOUBT } from '../../result/site-record.js';
import type { ResultFields } from './result-fields.js';

/** The rows of one output, counted. */
export interface Summary {
  rows: number;
  byStatus: Record<EmailStatus, number>;
  bySource: Record<EmailSource, number>;
  /** Only the reasons that occur. */
  byReason: Record<string, number>;
  /** Rows whose failure may be ours. */
  inDoubt: number;
}

function zeros<Key extends string>(keys: readonly Key[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
}

export function emptySummary(): Summary {
  return {
    rows: 0,
    byStatus: zeros(EMAIL_STATUSES),
    bySource: zeros(EMAIL_SOURCES),
    byReason: {},
    inDoubt: 0,
  };
}

export function countRow(summary: Summary, fields: ResultFields): void {
  const { email_status, email_source, email_reason, email_warnings } = fields;
  if (email_warnings.includes(IN_DOUBT)) summary.inDoubt++;
  summary.rows++;
  summary.byStatus[email_status]++;
  if (email_source) summary.bySource[email_source]++;
  if (email_reason) summary.byReason[email_reason] = (summary.byReason[email_reason] ?? 0) + 1;
}
