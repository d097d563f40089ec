// The email finder's front door. The CLI, the Actor, the server and the library import nothing deeper.
import type * as ClusterParts from './cluster/index.js';

export type { Cluster } from './cluster/cluster.js';
export { BUSINESSES } from './demo/businesses.js';
export { startDemoServer } from './demo/demo-server.js';
export { type Machine, thisMachine } from './engine/capacity.js';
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
export { type InspectedPage, inspectFile, type Inspection, inspectSite } from './inspect/inspection.js';
export { openTable, type TableOptions, type TableSource } from './io/input/open-table.js';
export { type Row, type Table, type TableLayout, tableLayoutSchema, websiteCell } from './io/input/table.js';
export { jsonFields, type ResultFields } from './io/output/result-fields.js';
export type { JsonRow, ResultRow, RowComposer } from './io/output/result-row.js';
export type { Summary } from './io/output/summary.js';
export {
  checkRejectsTarget,
  checkReportTarget,
  checkTarget,
  defaultTarget,
  OUTPUT_FORMATS,
  type OutputFormat,
  STDOUT,
} from './io/output/target.js';
export type { AnsweredRow } from './io/output/write-results.js';
export { forget } from './job/forget.js';
export { JobFolders, type JobListing, JobRunningError } from './job/job-folders.js';
export {
  exportOptionsSchema,
  type JobOptions,
  jobOptionsSchema,
  storageOptionsSchema,
} from './job/job-options.js';
export { type Progress, type Settings, settingsSchema } from './job/job-state.js';
export type { Job, TriagedRow } from './job/job.js';
export { Pace } from './job/pace.js';
export type { Records } from './job/records.js';
export { type JobRun, runJob } from './job/run-job.js';
export { SuppressFiles, UNNAMED_LIST } from './job/suppress-files.js';
export { mailCheckOf, writeJob } from './job/write-job.js';
export { lookUp } from './look-up.js';
export type { MailCheck } from './mail/mail-check.js';
export {
  type CrawlOptions,
  crawlOptionsSchema,
  durationSchema,
  machineOptionsSchema,
  memoryOptionsSchema,
  rowOptionsSchema,
  searchOptionsSchema,
  wholeNumber,
} from './options.js';
export { OutreachHistory } from './outreach/history.js';
export { writeJobOutreach } from './outreach/job-outreach.js';
export { LEFT_OUT, type LeftOut } from './outreach/left-out.js';
export { outreachRulesSchema } from './outreach/rules.js';
export type { OutreachSummary } from './outreach/write-outreach.js';
export { extractEmails } from './read/fields/emails/extract.js';
export type { ExtractOptions } from './read/fields/emails/finding.js';
export type { Person } from './read/fields/people/person.js';
export { redisUrlSchema } from './redis-url.js';
export { EMAIL_SOURCES, EMAIL_STATUSES, type EmailSource, type EmailStatus } from './result/answer.js';
export { type EmailDetail, emailDetailSchema } from './result/email-detail.js';
export { describeReason } from './result/reasons.js';
export { awaitsBrowser, type SiteRecord, siteRecordSchema } from './result/site-record.js';
export { JobTable } from './review/job-table.js';
export { REVIEW_ACTIONS } from './review/reviews.js';
export { tableVersion } from './review/table-version.js';
export { isSite } from './site/cell-answer.js';
export { siteDomainOf } from './site/site-domain.js';
export { parseWebsiteCell } from './site/website-cell.js';
export { Forgetting } from './store/forgetting.js';
export { SiteMemory } from './store/site-memory.js';
export { kindOf } from './suppression/entry.js';
export { readSuppressionList } from './suppression/list-file.js';
export { StandingList } from './suppression/standing-list.js';
export { Suppression } from './suppression/suppression.js';

/** The parts that need Redis. Only a run with workers loads them. */
export const loadCluster = (): Promise<typeof ClusterParts> => import('./cluster/index.js');
