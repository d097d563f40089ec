import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import {
  BUSINESSES,
  engineOnDemand,
  type Job,
  JobFolders,
  jobOptionsSchema,
  openTable,
  runJob,
  settingsSchema,
  startDemoServer,
  writeJob,
} from '../../emails/index.js';
import { createLog } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import { textTable } from '../text-table.js';
import type { Flags } from '../common-flags.js';
import { printSummary } from './summary.js';

async function resultTable(job: Job): Promise<string> {
  const lines = [['BUSINESS', 'STATUS', 'BEST EMAIL', 'SOURCE OR REASON']];
  for await (const batch of job.results()) {
    for (const { answer } of batch) {
      const [best] = answer.emails;
      lines.push([
        BUSINESSES[lines.length - 1]?.name ?? '',
        answer.status,
        best?.email ?? '',
        best?.source ?? answer.reason ?? '',
      ]);
    }
  }
  return textTable(lines);
}

export async function runDemo(flags: Flags, signal: AbortSignal): Promise<void> {
  const server = await startDemoServer();
  try {
    const options = parseOptions(jobOptionsSchema, {
      ...flags,
      proxy: [server.proxyUrl],
      respectRobots: true,
    });
    const folder = join(options.storageDir, 'demo');
    await mkdir(folder, { recursive: true });
    const destination = { out: join(folder, 'found.csv'), report: join(folder, 'report.html') };
    const list = JSON.stringify(BUSINESSES.map(({ name, website }) => ({ name, website })));
    const table = await openTable({ stream: Readable.from([list]), name: 'demo' });
    console.log(
      `Searching ${BUSINESSES.length} invented businesses. They are served on this machine, and nothing leaves it.\n`,
    );

    const request = {
      table,
      title: 'The demo',
      settings: settingsSchema.parse(options),
      fresh: true,
      signal,
    };
    await new JobFolders(folder).withJob(request, async (job) => {
      await runJob(job, {
        searcher: engineOnDemand(options, { log: createLog('error') }),
        signal,
      });
      console.log(`${await resultTable(job)}\n`);
      printSummary(await writeJob(job, destination), { ...destination, isDemo: true });
    });
    const command = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'leadsieve';
    console.log(
      `\nFor your own list, a CSV or XLSX file with a column of websites:\n\n  ${command} leads.csv --out found.csv`,
    );
  } finally {
    server.close();
  }
}
