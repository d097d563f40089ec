import {
  type CrawlOptions,
  type JobFolders,
  JobRunningError,
  settingsSchema,
  type Table,
} from '../../emails/index.js';
import type { JobOptions } from '../api/schemas.js';
import { Refusal } from '../refusal.js';
import { listingOf } from './listing.js';
import type { Webhook } from './webhook.js';

/** The sample's domains are invented, so DNS is not asked about them. */
const SAMPLE_RULES = { respectRobots: true, verifyMx: false };

export interface Submission {
  table: Table;
  title: string;
  options: JobOptions;
  webhook?: Webhook;
  isSample?: boolean;
}

/** Puts a list into its job's folder. A request that only repeats one that is running here changes nothing. */
export async function storeSubmission(
  folders: JobFolders,
  { table, title, options, isSample }: Submission,
  rules: CrawlOptions,
  isRunningHere: (id: string) => boolean,
): Promise<{ id: string; isRepeat: boolean }> {
  const { skip_existing: skipExisting, fresh } = options;
  const settings = settingsSchema.parse({ ...rules, skipExisting, ...(isSample && SAMPLE_RULES) });
  try {
    const id = await folders.withJob({ table, title, settings, keepsLists: true, fresh }, (job) =>
      Promise.resolve(job.id),
    );
    return { id, isRepeat: false };
  } catch (error) {
    if (!(error instanceof JobRunningError)) throw error;
    const { id, state } = await listingOf(folders, error.jobId);
    const { suppressed, suppressFiles } = state.settings;
    const isSame =
      JSON.stringify(state.settings) === JSON.stringify({ ...settings, suppressed, suppressFiles });
    if (isSame && !fresh && isRunningHere(id)) return { id, isRepeat: true };
    throw new Refusal(
      'conflict',
      `This list is already running, as job ${id}.`,
      'Let it finish, or pause it first.',
    );
  }
}
