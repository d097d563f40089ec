import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { KeyValueStore } from 'apify';
import { type Job, type Summary, writeJob } from '../emails/index.js';
import { retryCarefully } from './careful-retry.js';
import { OUTPUT_KEYS } from './store-keys.js';

/** Puts the CSV, the report and the summary in the store. */
export async function storeOutputFiles(job: Job, store: KeyValueStore, dnsServer?: string): Promise<Summary> {
  const [out, report] = [join(job.folder, 'results.csv'), join(job.folder, 'report.html')];
  const summary = await writeJob(job, { out, report, dnsServer });
  // Streamed, since a file may be larger than the run's memory. The client cannot send a stream again.
  const upload = (key: string, path: string, type: string): Promise<void> =>
    retryCarefully(() =>
      store.setValue(key, createReadStream(path), { contentType: `${type}; charset=utf-8` }),
    );
  await upload(OUTPUT_KEYS.csv, out, 'text/csv');
  await upload(OUTPUT_KEYS.report, report, 'text/html');
  const { rows, byStatus, bySource, byReason } = summary;
  await store.setValue(OUTPUT_KEYS.summary, {
    format: 1,
    rows,
    by_status: byStatus,
    by_source: bySource,
    by_reason: byReason,
  });
  return summary;
}
