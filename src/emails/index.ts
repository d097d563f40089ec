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
export { type JobRun, runJob } from './job/run-job.js';
export { lookUp } from './look-up.js';
export { extractEmails } from './read/fields/emails/extract.js';
export type { ExtractOptions } from './read/fields/emails/finding.js';
export type { Person } from './read/fields/people/person.js';
export { EMAIL_SOURCES, EMAIL_STATUSES, type EmailSource, type EmailStatus } from './result/answer.js';
export { type EmailDetail, emailDetailSchema } from './result/email-detail.js';
export { Forgetting } from './store/forgetting.js';
export { SiteMemory } from './store/site-memory.js';
export { BUSINESSES } from './demo/businesses.js';
export { startDemoServer } from './demo/demo-server.js';
export { openTable, type TableOptions } from './io/input/open-table.js';
export type { Table } from './io/input/table.js';
export { jsonFields, type ResultFields } from './io/output/result-fields.js';
export { OUTPUT_FORMATS, type OutputFormat } from './io/output/target.js';
export { storageOptionsSchema } from './job/job-options.js';
export { type Progress, type Settings, settingsSchema } from './job/job-state.js';
export type { Job } from './job/job.js';
export { Pace } from './job/pace.js';
export { mailCheckOf, writeJob } from './job/write-job.js';
export { type CrawlOptions, crawlOptionsSchema, memoryOptionsSchema, wholeNumber } from './options.js';
export { outreachRulesSchema } from './outreach/rules.js';
export { JobTable } from './review/job-table.js';
export { tableVersion } from './review/table-version.js';
export { REVIEW_ACTIONS } from './review/reviews.js';
export { readSuppressionList } from './suppression/list-file.js';
export { StandingList } from './suppression/standing-list.js';
export { Suppression } from './suppression/suppression.js';
export { writeJobOutreach } from './outreach/job-outreach.js';
