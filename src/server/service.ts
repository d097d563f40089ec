import type { Log } from '@apify/log';
import { Engine, JobFolders, SiteMemory } from '../emails/index.js';
import { DoNotContact } from './do-not-contact.js';
import { Capacity } from './guards/capacity.js';
import { HeldFiles } from './held-files.js';
import { JobDesk } from './jobs/job-desk.js';
import { JobTables } from './jobs/job-tables.js';
import { LIMITS } from './limits.js';
import type { ServiceOptions } from './options.js';
import { Searches } from './searches.js';

/** All that the web app, the API and the MCP tools work with. */
export interface Service {
  options: ServiceOptions;
  log: Log;
  searches: Searches;
  folders: JobFolders;
  jobs: JobDesk;
  tables: JobTables;
  doNotContact: DoNotContact;
  uploads: HeldFiles;
  downloads: HeldFiles;
  /** Holds the requests that bring a list to their limit. */
  intake: Capacity;
  close(): Promise<void>;
}

export async function openService(options: ServiceOptions, log: Log): Promise<Service> {
  const { storageDir, dnsServer } = options;
  const [folders, doNotContact] = [new JobFolders(storageDir), new DoNotContact(storageDir)];
  await folders.checkWritable();
  const memory = SiteMemory.open(storageDir, options);
  const engine = await Engine.open(options, { log });
  const searches = new Searches(engine, { log, memory, suppression: () => doNotContact.suppression() });
  const tables = new JobTables(folders, doNotContact, dnsServer);
  const jobs = new JobDesk({ folders, tables, searches, options, log });
  const [uploads, downloads] = await Promise.all([HeldFiles.open(), HeldFiles.open()]);
  return {
    ...{ options, log, searches, folders, jobs, tables, doNotContact, uploads, downloads },
    intake: new Capacity(LIMITS.uploadsAtOnce, 'uploads'),
    async close() {
      await jobs.close();
      await Promise.all([engine.close(), uploads.close(), downloads.close()]);
    },
  };
}
