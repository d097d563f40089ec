import {
  DETAIL_COLUMNS,
  type DetailCells,
  detailCells,
  JSON_ONLY_COLUMNS,
  PROFILE_COLUMNS,
  type ProfileCells,
  profileCells,
} from '../../read/fields/columns.js';
import { warningsOf } from '../../read/fields/details.js';
import { withHeadFirst } from '../../read/fields/people/addresses.js';
import type { Answer, EmailSource, EmailStatus } from '../../result/answer.js';
import type { EmailDetail } from '../../result/email-detail.js';

/** What leadsieve adds to a row. docs/results.md describes each field. Those of `--profile` are absent without it. */
export interface ResultFields extends DetailCells, Partial<ProfileCells> {
  emails: string[];
  best_email: string | null;
  email_status: EmailStatus;
  email_source: EmailSource | null;
  email_url: string | null;
  email_reason: string | null;
  email_confidence: EmailDetail['confidence'] | null;
  pages_visited: number;
  other_emails: string[];
  email_warnings: string[];
  /** The evidence for each address that was found. In JSON only. */
  email_details: Answer['emails'];
  /** When the site was read, as an ISO time. Null for a row whose site was not requested. */
  checked_at: string | null;
}

export type FieldName = keyof ResultFields;

/** The options that decide which fields a row has. */
export interface FieldOptions {
  profile?: boolean | undefined;
}

/** Programs may read these by their place, so a new field's columns come after them. */
const FIRST_FIELDS: FieldName[] = [
  'emails',
  'best_email',
  'email_status',
  'email_source',
  'email_url',
  'email_reason',
  'email_confidence',
  'pages_visited',
  'other_emails',
  'phones',
  'socials',
  'contact_form_url',
  'email_warnings',
  'email_details',
  'checked_at',
];

/** The fields of a row in JSON, in their order. */
export function jsonFields({ profile }: FieldOptions = {}): FieldName[] {
  return [...new Set([...FIRST_FIELDS, ...DETAIL_COLUMNS, ...(profile ? PROFILE_COLUMNS : [])])];
}

/** Those that fit in a sheet. */
export function sheetFields(options?: FieldOptions): FieldName[] {
  return jsonFields(options).filter((name) => name !== 'email_details' && !JSON_ONLY_COLUMNS.includes(name));
}

export function resultFields(answer: Answer, { profile }: FieldOptions = {}): ResultFields {
  const emails = profile ? withHeadFirst(answer) : answer.emails;
  const [best] = emails;
  return {
    emails: emails.map(({ email }) => email),
    best_email: best?.email ?? null,
    email_status: answer.status,
    email_source: best?.source ?? null,
    email_url: best?.url ?? null,
    email_reason: answer.reason,
    email_confidence: best?.confidence ?? null,
    pages_visited: answer.pagesVisited,
    other_emails: answer.otherEmails,
    ...detailCells(answer),
    email_warnings: [...answer.warnings, ...warningsOf(answer)],
    email_details: emails,
    checked_at: answer.checkedAt ?? null,
    ...(profile ? profileCells(answer) : undefined),
  };
}

/** A field as one cell of a sheet. */
export function fieldText(value: ResultFields[FieldName]): string {
  return Array.isArray(value) ? (value as string[]).join(', ') : String(value ?? '');
}
