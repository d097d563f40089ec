import { isDeepStrictEqual } from 'node:util';
import type { Log } from '@apify/log';
import type { z } from 'zod';
import { errorLine } from '../../shared/error-code.js';
import { capacityFor } from '../engine/capacity.js';
import { Condition } from '../engine/condition.js';
import { Engine } from '../engine/engine.js';
import type { machineOptionsSchema } from '../options.js';
import type { Batch, BatchOptions, Outcome } from './batch.js';

/** Most open sites wait: on a slow host, for a retry or for the browser. */
const OPEN_SITES_PER_REQUEST = 4;

export type MachineOptions = z.output<typeof machineOptionsSchema>;

interface OpenEngine {
  options: BatchOptions;
  engine: Promise<Engine>;
  batches: number;
}

/** A worker's engines. Batches with the same options share one, and the latest stays warm for the next batch. */
export class WorkerEngines {
  private engines: OpenEngine[] = [];
  private readonly load = new Condition();
  private openSites = 0;
  private mostOpenSites = 1;

  constructor(
    private readonly machine: MachineOptions,
    private readonly log: Log,
    private readonly signal: AbortSignal,
  ) {}

  async search({ options, tasks }: Batch): Promise<Outcome> {
    const open = this.engines.find((each) => isDeepStrictEqual(each.options, options)) ?? this.open(options);
    open.batches++;
    this.openSites += tasks.length;
    const engine = await open.engine;
    const results = await Promise.allSettled(
      tasks.map(({ site, record: from }) =>
        engine.search(site, { from, signal: this.signal }).finally(() => {
          this.openSites--;
          this.load.changed();
        }),
      ),
    );
    const hasReachedNoHost = engine.controlSites.length === 0;
    open.batches--;
    await this.closeIdle(this.engines.slice(0, -1));
    const failed = this.signal.aborted ? undefined : results.find((result) => result.status === 'rejected');
    const records = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    return { records, hasReachedNoHost, fault: failed && errorLine(failed.reason) };
  }

  /** Resolves when there is room for another batch. */
  room(): Promise<void> {
    return this.load.until(() => this.openSites < this.mostOpenSites);
  }

  /** Resolves when no batch runs and no engine is open. */
  async finish(): Promise<void> {
    await this.load.until(() => this.engines.every(({ batches }) => batches === 0));
    await this.closeIdle(this.engines);
  }

  private open(batchOptions: BatchOptions): OpenEngine {
    void this.closeIdle(this.engines);
    const options = { ...batchOptions, ...this.machine, verifyMx: false };
    this.mostOpenSites = capacityFor(options).requests * OPEN_SITES_PER_REQUEST;
    const open = { options: batchOptions, engine: Engine.open(options, { log: this.log }), batches: 0 };
    this.engines.push(open);
    return open;
  }

  private async closeIdle(candidates: OpenEngine[]): Promise<void> {
    const idle = candidates.filter(({ batches }) => batches === 0);
    this.engines = this.engines.filter((each) => !idle.includes(each));
    this.load.changed();
    await Promise.all(idle.map(async ({ engine }) => (await engine).close()));
  }
}
