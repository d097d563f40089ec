import { EventEmitter, once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Log } from '@apify/log';
import type { z } from 'zod';
import { capacityFor } from '../engine/capacity.js';
import type { machineOptionsSchema } from '../options.js';
import type { Batch, BatchOptions, Outcome } from './batch.js';
import { SharedCrawl } from './shared-crawl.js';

/** Most open sites wait: on a slow host, for a retry or for the browser. */
const OPEN_SITES_PER_REQUEST = 4;

export type MachineOptions = z.output<typeof machineOptionsSchema>;

/** A worker's crawls. Batches with the same options share one. */
export class WorkerCrawls {
  private readonly running = new Map<SharedCrawl, { options: BatchOptions; witnesses: string[] }>();
  private readonly events = new EventEmitter();
  private latest?: { options: BatchOptions; witnesses: string[] };
  private mostOpenSites = 1;

  constructor(
    private readonly machine: MachineOptions,
    private readonly log: Log,
    private readonly signal: AbortSignal,
  ) {}

  search({ options, tasks }: Batch): Promise<Outcome> {
    const [joinable] = [...this.running].find(
      ([crawl, job]) => crawl.takesMore && isDeepStrictEqual(job.options, options),
    ) ?? [this.start(options)];
    return joinable.search(tasks);
  }

  /** Resolves when there is room for another batch. */
  async room(): Promise<void> {
    while (!this.hasRoom) await once(this.events, 'change');
  }

  /** Resolves when no crawl runs. */
  async finish(): Promise<void> {
    for (const crawl of this.running.keys()) crawl.close();
    await Promise.all([...this.running.keys()].map((crawl) => crawl.ended));
  }

  /** A crawl that takes no more must end first. Its successor would double the sockets and the browser. */
  private get hasRoom(): boolean {
    const crawls = [...this.running.keys()];
    const openSites = crawls.reduce((sum, crawl) => sum + crawl.openSites, 0);
    return openSites < this.mostOpenSites && crawls.every((crawl) => crawl.takesMore);
  }

  private start(batchOptions: BatchOptions): SharedCrawl {
    const { machine, log, signal } = this;
    const options = { ...batchOptions, ...machine, verifyMx: false };
    this.mostOpenSites = capacityFor(options).requests * OPEN_SITES_PER_REQUEST;
    // A host that answered under one job's proxy and blocklist is no witness for another job.
    if (!this.latest || !isDeepStrictEqual(this.latest.options, batchOptions))
      this.latest = { options: batchOptions, witnesses: [] };
    const onChange = (): void => void this.events.emit('change');
    const crawl = new SharedCrawl({ options, log, signal }, this.latest.witnesses, onChange);
    this.running.set(crawl, this.latest);
    void crawl.ended.then(() => this.running.delete(crawl)).then(onChange);
    return crawl;
  }
}
