export {
  type EmailDetail,
  type EmailResult,
  type EmailSource,
  type EmailStatus,
  extractEmails,
  type ExtractOptions,
  findEmails,
  type FindEmailsOptions,
  type Finder,
  type FinderOptions,
  type FinderResult,
  type FindOptions,
  openFinder,
  OutageError,
  type Person,
} from './emails/index.js';
export { UsageError } from './shared/usage-error.js';
