import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@apify/log';
import { type Job, Worker } from 'bullmq';
import { errorLine } from '../../shared/error-code.js';
import { unlessAborted } from '../../shared/unless-aborted.js';
import { batchSchema, type Outcome, QUEUE } from './batch.js';
import type { RedisLink } from './connection.js';
import { treatmentOf } from './suspicion.js';
import { type MachineOptions, WorkerEngines } from './worker-engines.js';

const ASK_EVERY_MS = 250;
const FIRST_REST_MS = 2000;
const LONGEST_REST_MS = 60_000;
const LEAVE_WITHIN_MS = 8000;
const RENEWALS_PER_LOCK = 4;

export interface WorkerSettings {
  machine: MachineOptions;
  /** After this long without a sign of life, the worker's batches go to others. */
  stallTimeoutMs: number;
  log: Log;
  signal: AbortSignal;
}

/** Takes batches as its engine has room for them. BullMQ's own loop would hold a fixed number, done or not. */
export class BatchWorker {
  private readonly name = randomUUID();
  private readonly worker: Worker<unknown, Outcome>;
  private readonly engines: WorkerEngines;
  private readonly held = new Set<Promise<void>>();
  private hasFault = false;
  private restMs = FIRST_REST_MS;

  constructor(
    link: RedisLink,
    private readonly settings: WorkerSettings,
  ) {
    const { machine, stallTimeoutMs, log, signal } = settings;
    setMaxListeners(0, signal);
    this.engines = new WorkerEngines(machine, log, signal);
    this.worker = new Worker(QUEUE, null, {
      ...link,
      name: this.name,
      lockDuration: stallTimeoutMs,
      stalledInterval: stallTimeoutMs / 2,
      // `treatmentOf` decides when a batch has stalled too often.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
    });
    this.worker.on('error', (error) => log.debug(`BullMQ: ${errorLine(error)}`));
  }

  /** Works until the signal aborts, and then hands back what it has. */
  async run(): Promise<void> {
    const { signal, log } = this.settings;
    await this.worker.startStalledCheckTimer();
    while (!signal.aborted) {
      await this.takeBatch().catch((error: unknown) => {
        if (!signal.aborted) log.error(`Cannot take a batch: ${errorLine(error)}`);
        this.hasFault = true;
      });
    }
    const leaving = Promise.all([this.engines.finish(), ...this.held]).then(() => this.worker.close(true));
    await unlessAborted(leaving, AbortSignal.timeout(LEAVE_WITHIN_MS));
  }

  private async takeBatch(): Promise<void> {
    const { signal } = this.settings;
    await this.engines.room();
    if (this.hasFault) await this.rest();
    signal.throwIfAborted();
    const token = randomUUID();
    // A blocking wait cannot be called off, and would take one more batch while the worker leaves.
    const next = this.worker.getNextJob(token, { block: false });
    const job: Job<unknown, Outcome> | undefined = await unlessAborted(next, signal);
    if (!job) return sleep(ASK_EVERY_MS, undefined, { signal });

    const batch = batchSchema.safeParse(job.data).data;
    if (!batch) return this.hold(job, token, { records: [], fault: 'A worker cannot read its batch.' });
    switch (treatmentOf(batch, job.stalledCounter)) {
      case 'with_others':
        return void this.hold(job, token, this.engines.search(batch));
      case 'alone': {
        const outcome = this.engines.finish().then(() => this.engines.search(batch));
        return this.hold(job, token, outcome);
      }
      case 'deadly':
        return this.hold(job, token, { records: [], isDeadly: true });
    }
  }

  /** Keeps the batch's lock until its outcome is handed back. */
  private hold(
    job: Job<unknown, Outcome>,
    token: string,
    outcome: Outcome | Promise<Outcome>,
  ): Promise<void> {
    const { stallTimeoutMs, log } = this.settings;
    const renew = (): void => void job.extendLock(token, stallTimeoutMs).catch(() => undefined);
    const renewal = setInterval(renew, stallTimeoutMs / RENEWALS_PER_LOCK);
    const holding = Promise.resolve(outcome)
      .then((known) => job.moveToCompleted(this.noted(known), token, false))
      .then(
        () => undefined,
        (error: unknown) => log.warning(`A batch will be handed out again: ${errorLine(error)}`),
      )
      .finally(() => {
        clearInterval(renewal);
        this.held.delete(holding);
      });
    this.held.add(holding);
    return holding;
  }

  private noted(outcome: Outcome): Outcome {
    const { fault, hasReachedNoHost, records } = outcome;
    const { log } = this.settings;
    const isInDoubt = hasReachedNoHost && records.length > 0;
    if (fault && !this.hasFault) log.error(fault);
    else if (isInDoubt) log.warningOnce('No host has answered this worker yet. Check its network.');
    if (fault || isInDoubt) this.hasFault = true;
    // A dead list looks the same as no network, so doubt alone earns only the shortest rest.
    if (!fault) this.restMs = FIRST_REST_MS;
    return { ...outcome, worker: this.name };
  }

  /** A worker that has lost its network fails fast, and would otherwise take every batch from the healthy ones. */
  private async rest(): Promise<void> {
    await sleep(this.restMs, undefined, { signal: this.settings.signal });
    this.restMs = Math.min(this.restMs * 2, LONGEST_REST_MS);
    this.hasFault = false;
  }
}
