import type { Log } from '@apify/log';
import pLimit from 'p-limit';
import { type JobFolders, JobRunningError, Pace, type Progress, type Settings } from '../../emails/index.js';
import { errorLine } from '../../shared/error-code.js';
import { LIMITS } from '../limits.js';
import { refusalOf } from '../refusal.js';
import type { Searches } from '../searches.js';
import type { LiveState } from './job-status.js';
import { listingOf } from './listing.js';
import type { Order } from './orders.js';

interface Run {
  stopper: AbortController;
  live: Omit<LiveState, 'notices'>;
  /** Set once it has left the queue. */
  ended?: Promise<void>;
}

export type Outcome = Pick<Order, 'state' | 'error'>;

/** The jobs that this process is running, and those that wait their turn. */
export class JobRuns {
  private readonly runs = new Map<string, Run>();
  private readonly inTurn = pLimit(LIMITS.runningJobs);

  constructor(
    private readonly folders: JobFolders,
    private readonly searches: Searches,
    private readonly log: Log,
    /** Called when a run has ended by itself, while it still counts as running. */
    private readonly onEnd: (id: string, outcome: Outcome) => Promise<void>,
  ) {}

  get size(): number {
    return this.runs.size;
  }

  liveState(id: string): LiveState | undefined {
    const live = this.runs.get(id)?.live;
    return live && { ...live, notices: live.hasStarted ? this.searches.notices : [] };
  }

  start(id: string, order: Order): void {
    const run: Run = { stopper: new AbortController(), live: { hasStarted: false } };
    this.runs.set(id, run);
    void this.inTurn(() => {
      if (run.stopper.signal.aborted) return undefined;
      run.ended = this.perform(id, order, run)
        .catch((error: unknown) => this.log.error(`Job ${id}: ${errorLine(error)}`))
        .finally(() => this.runs.delete(id));
      return run.ended;
    });
  }

  async stop(id: string): Promise<void> {
    const run = this.runs.get(id);
    run?.stopper.abort();
    await run?.ended;
    this.runs.delete(id);
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.runs.keys()].map((id) => this.stop(id)));
  }

  /** A job from the command line keeps its own restraints, and gains the server's. */
  private async rulesOfServer(id: string): Promise<Partial<Settings>> {
    const own = (await listingOf(this.folders, id)).state.settings;
    const { allowPrivate, block, respectRobots, skipCloaked } = this.searches.optionsFor({});
    return {
      allowPrivate,
      block: [...new Set([...own.block, ...block])],
      respectRobots: respectRobots || own.respectRobots,
      skipCloaked: skipCloaked || own.skipCloaked,
    };
  }

  private async perform(id: string, { retryErrors, isSample }: Order, { stopper, live }: Run): Promise<void> {
    const [{ signal }, pace] = [stopper, new Pace()];
    const onProgress = (progress: Progress): void => {
      live.progress = progress;
      live.secondsLeft = pace.measure(progress)?.secondsLeft;
    };
    live.hasStarted = true;
    try {
      await this.folders.resume(id, { retryErrors, signal, settings: await this.rulesOfServer(id) }, (job) =>
        this.searches[isSample ? 'runSample' : 'runJob'](job, { onProgress, signal }),
      );
    } catch (error) {
      // Two servers on one folder both try to resume its jobs, and one wins.
      if (signal.aborted || error instanceof JobRunningError) return;
      const { cause, fix } = refusalOf(error).toJSON();
      this.log.error(`Job ${id} has stopped. ${cause}`);
      return this.onEnd(id, { state: 'failed', error: { cause, fix } });
    }
    await this.onEnd(id, { state: 'finished' });
  }
}
