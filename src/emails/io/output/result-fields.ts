import type { Answer, EmailSource, EmailStatus } from '../../result/answer.js';
import type { EmailDetail } from '../../result/email-detail.js';

/** What leadsieve adds to a row. docs/results.md describes each field. */
export interface ResultFields {
  emails: string[];
  best_email: string | null;
  email_status: EmailStatus;
  email_source: EmailSource | null;
  email_url: string | null;
  email_reason: string | null;
  email_confidence: EmailDetail['confidence'] | null;
  pages_visited: number;
  other_emails: string[];
  phones: string[];
  socials: string[];
  contact_form_url: string | null;
  email_warnings: string[];
  /** The evidence for each address that was found. In JSON only. */
  email_details: Answer['emails'];
}

/** The fields that fit in a sheet, in their order there. */
export const SHEET_FIELDS = [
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
] as const satisfies readonly (keyof ResultFields)[];

export const JSON_FIELDS = [...SHEET_FIELDS, 'email_details'] as const;

export function resultFields(answer: Answer): ResultFields {
  const [best] = answer.emails;
  return {
    emails: answer.emails.map(({ email }) => email),
    best_email: best?.email ?? null,
    email_status: answer.status,
    email_source: best?.source ?? null,
    email_url: best?.url ?? null,
    email_reason: answer.reason,
    email_confidence: best?.confidence ?? null,
    pages_visited: answer.pagesVisited,
    other_emails: answer.otherEmails,
    phones: answer.phones,
    socials: answer.socials,
    contact_form_url: answer.contactFormUrl,
    email_warnings: answer.warnings,
    email_details: answer.emails,
  };
}

/** A field as one cell of a sheet. */
export function fieldText(value: ResultFields[(typeof SHEET_FIELDS)[number]]): string {
  return Array.isArray(value) ? value.join(', ') : String(value ?? '');
}
