import type { Log } from '@apify/log';
import {
  type CrawlOptions,
  Engine,
  type Job,
  type JobRun,
  lookUp,
  mailCheckOf,
  type ResultFields,
  runJob,
  type Searcher,
  type SiteMemory,
  startDemoServer,
  type Suppression,
} from '../emails/index.js';
import type { LookUpQuery } from './api/schemas.js';
import { Capacity } from './guards/capacity.js';
import { LIMITS } from './limits.js';
import { RightOfWay } from './right-of-way.js';

const GIVING_WAY = 'Look-ups are coming in, and lists run more slowly to let them go first.';

type Choices = Partial<Pick<CrawlOptions, 'profile' | 'thorough' | 'browser'>>;
type Run = Pick<JobRun, 'onProgress' | 'signal'>;

interface Parts {
  log: Log;
  memory?: SiteMemory;
  suppression: () => Promise<Suppression>;
}

/** All that a server asks of its one warm engine. */
export class Searches {
  private readonly lookUps = new Capacity(LIMITS.lookUpsAtOnce, 'look-ups');
  private readonly rightOfWay = new RightOfWay();
  private readonly listSearcher: Searcher = {
    searchAll: (work, signal) => {
      const { size, options, controlSites } = work;
      const tasks = this.rightOfWay.inTurn(work.tasks);
      return this.engine.searchAll(
        { size, options, controlSites, tasks, save: (record) => work.save(record) },
        signal,
      );
    },
  };

  constructor(
    private readonly engine: Engine,
    private readonly parts: Parts,
  ) {}

  get notices(): readonly string[] {
    return [...this.engine.notices, ...(this.rightOfWay.isClaimed ? [GIVING_WAY] : [])];
  }

  /** The server's options, with the only three that a request may choose. It can do without a browser, but not ask for one. */
  optionsFor({ profile, thorough, browser }: Choices): CrawlOptions {
    const { options } = this.engine;
    return {
      ...options,
      profile: profile ?? options.profile,
      thorough: thorough ?? options.thorough,
      browser: options.browser && browser !== false,
    };
  }

  lookUp(
    { website, name, city, ...choices }: LookUpQuery,
    signal: AbortSignal,
  ): Promise<{ website: string } & ResultFields> {
    const { engine, parts } = this;
    return this.lookUps.run(async () => {
      this.rightOfWay.claim();
      const request = {
        engine,
        memory: parts.memory,
        options: this.optionsFor(choices),
        business: { name, city },
        signal,
      };
      return { website, ...(await lookUp(website, { ...request, suppression: await parts.suppression() })) };
    });
  }

  async runJob(job: Job, run: Run): Promise<void> {
    await runJob(job, { ...run, searcher: this.listSearcher, memory: this.parts.memory });
    const mailCheck = await mailCheckOf(job, this.engine.options.dnsServer);
    // Only the holder of the job's lock can keep the verdicts, which every download would else ask for again.
    if (mailCheck)
      for await (const batch of job.results(mailCheck)) if (batch.length > 0) run.signal?.throwIfAborted();
  }

  /** The sample's sites exist only behind the demo's proxy, so it has an engine of its own and is not remembered. */
  async runSample(job: Job, run: Run): Promise<void> {
    const [{ options }, { log }] = [this.engine, this.parts];
    const sites = await startDemoServer();
    try {
      const searcher = await Engine.open({ ...options, parseThreads: 0, proxy: [sites.proxyUrl] }, { log });
      await runJob(job, { ...run, searcher }).finally(() => searcher.close());
    } finally {
      sites.close();
    }
  }
}
