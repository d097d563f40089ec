import type { ResultRow } from '../io/output/result-row.js';
import type { Job } from '../job/job.js';
import { mailCheckOf } from '../job/write-job.js';
import { type OutreachOptions, type OutreachSummary, writeOutreach } from './write-outreach.js';

/** Writes the list to send from what a job has found so far. It asks not even DNS. */
export async function writeJobOutreach(
  job: Job,
  options: Omit<OutreachOptions, 'columns' | 'layout'>,
): Promise<OutreachSummary> {
  const { composer } = job.triage;
  const mailCheck = options.allow?.includes('no_mail_server')
    ? undefined
    : (await mailCheckOf(job))?.withoutQueries();
  async function* rows(): AsyncGenerator<ResultRow[]> {
    for await (const batch of job.results(mailCheck))
      yield batch.map(({ row, answer }) => composer.compose(row, answer));
  }
  return writeOutreach(rows(), { ...options, columns: composer.columns, layout: job.state.layout });
}
