// The email finder's front door. The CLI, the Actor, the server and the library import nothing deeper.
export { Engine, engineOnDemand } from './engine/engine.js';
export { OutageError } from './engine/network/outage.js';
export type { Searcher } from './engine/work.js';
export { type EmailResult, findEmails, type FindEmailsOptions } from './find-emails.js';
export {
  type Finder,
  type FinderOptions,
  type FinderResult,
  type FindOptions,
  openFinder,
} from './finder.js';
export { forget } from './job/forget.js';
export { JobFolders, type JobListing, JobRunningError } from './job/job-folders.js';
export { runJob } from './job/run-job.js';
export { lookUp } from './look-up.js';
export { extractEmails } from './read/fields/emails/extract.js';
export type { ExtractOptions } from './read/fields/emails/finding.js';
export type { EmailSource, EmailStatus } from './result/answer.js';
export type { EmailDetail } from './result/email-detail.js';
export { Forgetting } from './store/forgetting.js';
export { SiteMemory } from './store/site-memory.js';
