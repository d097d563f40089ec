export { extractEmails } from './emails/read/fields/emails/extract.js';
export type { ExtractOptions } from './emails/read/fields/emails/finding.js';
export { type EmailResult, findEmails, type FindEmailsOptions } from './emails/find-emails.js';
export { OutageError } from './emails/engine/outage-watch.js';
export type { EmailSource, EmailStatus } from './emails/result/answer.js';
export type { EmailDetail } from './emails/result/email-detail.js';
export { UsageError } from './shared/usage-error.js';
