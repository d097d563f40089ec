import { MailCheck } from '../mail/mail-check.js';
import { type Summary, writeResults } from '../io/output/write-results.js';
import { type Job, MAIL_CHECKS } from './job.js';

export interface Destination {
  out: string;
  format?: Parameters<typeof writeResults>[1]['format'];
  report?: string;
  dnsServer?: string;
  signal?: AbortSignal;
}

/** With `verifyMx`, the check whose verdicts the job keeps. */
export async function mailCheckOf(job: Job, dnsServer?: string): Promise<MailCheck | undefined> {
  return job.state.settings.verifyMx
    ? MailCheck.backedBy(job.storage.openDataset(MAIL_CHECKS), dnsServer)
    : undefined;
}

/** Writes every row of a job, with what is known of it so far. */
export async function writeJob(job: Job, { dnsServer, ...destination }: Destination): Promise<Summary> {
  const { layout, title, settings } = job.state;
  const results = job.results(await mailCheckOf(job, dnsServer));
  return writeResults(results, {
    layout,
    title,
    profile: settings.profile,
    suppression: job.triage.suppression,
    ...destination,
  });
}
