import { z } from 'zod';
import { createLog } from '../shared/log.js';
import { parseOptions } from '../shared/parse-options.js';
import { UsageError } from '../shared/usage-error.js';
import { Engine } from './engine/engine.js';
import type { ResultFields } from './io/output/result-fields.js';
import { lookUp } from './look-up.js';
import { type CrawlOptions, crawlOptionsSchema, memoryOptionsSchema } from './options.js';
import type { Business } from './result/business.js';
import { SiteMemory } from './store/site-memory.js';

const finderOptionsSchema = crawlOptionsSchema.extend({
  ...memoryOptionsSchema.shape,
  storageDir: z.string().min(1, 'give a path').optional(),
});

/** The CLI's crawl flags, in camel case. */
export interface FinderOptions extends Partial<CrawlOptions> {
  /** A storage folder whose memory of sites the finder reads and adds to. Without one, nothing is stored. */
  storageDir?: string;
  /** How long a remembered site stands in for a search, such as `7d`. `30d` by default. */
  maxAge?: string | 0;
}

/** What is known of the business chooses among its site's addresses, as a row's other columns do. */
export interface FindOptions extends Business {
  /** Stops this search, and no other. */
  signal?: AbortSignal;
}

export interface FinderResult extends ResultFields {
  /** The website as it was given. */
  website: string;
}

/** A finder keeps the process alive until it is closed. */
export interface Finder {
  /** Any number of calls may run at once. Throws `OutageError` when the network stays down. */
  find(website: string | null | undefined, options?: FindOptions): Promise<FinderResult>;
  /** Ends the searches in flight, and the browser. */
  close(): Promise<void>;
}

/**
 * Opens a finder for one site at a time. Its browser and what it knows of the network stay warm between calls.
 *
 * @example
 * const finder = await openFinder();
 * const { best_email } = await finder.find('acme.example');
 * await finder.close();
 */
export async function openFinder(given: FinderOptions = {}): Promise<Finder> {
  const options = parseOptions(finderOptionsSchema, given, (name) => `options.${name}`);
  const memory = options.storageDir === undefined ? undefined : SiteMemory.open(options.storageDir, options);
  const engine = await Engine.open(options, { log: createLog(options.logLevel ?? 'off') });
  return {
    async find(entry, { signal, ...business } = {}) {
      const website = entry ?? '';
      if (typeof website !== 'string') throw new UsageError('find: give a website as a string');
      return { website, ...(await lookUp(website, { engine, memory, business, signal })) };
    },
    close: () => engine.close(),
  };
}
