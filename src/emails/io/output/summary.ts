import { EMAIL_SOURCES, EMAIL_STATUSES, type EmailSource, type EmailStatus } from '../../result/answer.js';
import type { ResultFields } from './result-fields.js';

/** The rows of one output, counted. */
export interface Summary {
  rows: number;
  byStatus: Record<EmailStatus, number>;
  bySource: Record<EmailSource, number>;
  /** Only the reasons that occur. */
  byReason: Record<string, number>;
}

function zeros<Key extends string>(keys: readonly Key[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
}

export function emptySummary(): Summary {
  return { rows: 0, byStatus: zeros(EMAIL_STATUSES), bySource: zeros(EMAIL_SOURCES), byReason: {} };
}

export function countRow(summary: Summary, { email_status, email_source, email_reason }: ResultFields): void {
  summary.rows++;
  summary.byStatus[email_status]++;
  if (email_source) summary.bySource[email_source]++;
  if (email_reason) summary.byReason[email_reason] = (summary.byReason[email_reason] ?? 0) + 1;
}
