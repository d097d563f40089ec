import { setMaxListeners } from 'node:events';
import type { Log } from '@apify/log';
import { createLog } from '../../shared/log.js';
import { ScratchFolder } from '../../shared/scratch-folder.js';
import { unlessAborted } from '../../shared/unless-aborted.js';
import type { CrawlOptions } from '../options.js';
import { awaitsBrowser, rulesSchema, type SiteRecord } from '../result/site-record.js';
import type { Gate } from '../site/gate.js';
import type { Site } from '../site/website-cell.js';
import { AttentiveClock } from './attentive-clock.js';
import type { BrowserLevel } from './browser-level.js';
import { browserPace } from './browser-pace.js';
import { capacityFor, type Machine } from './capacity.js';
import { Condition } from './condition.js';
import type { CrawlTools } from './crawl-tools.js';
import type { HttpLevels } from './http-levels.js';
import { Notices } from './notices.js';
import type { OpenSearch, SearchRequest } from './open-search.js';
import { PageReader } from './page-reader.js';
import { rankOf } from './rank.js';
import { searchAll } from './search-all.js';
import type { Searcher, Work, WorkEnd } from './work.js';

/** How far to read ahead past sites that wait: for a retry, for a busy server or for the browser. */
const MOST_OPEN_SEARCHES = 5000;

export interface EngineContext {
  log?: Log;
  /** Told once about each thing that slows the engine. By default it is logged as a warning. */
  onNotice?: (notice: string) => void;
  /** What the engine may use, where that is less than this machine has. */
  machine?: Machine;
  /** How many sites are about to come, where that is known. */
  expectedSites?: number;
}

/** Searches sites, and keeps its browser, its threads and what it knows of the network warm between them. */
export class Engine implements Searcher {
  private readonly searches = new Set<AbortController>();
  private readonly http: HttpLevels;
  private readonly browser: BrowserLevel;
  private readonly load = new Condition();
  private count = 0;

  private constructor(
    readonly options: CrawlOptions,
    private readonly tools: CrawlTools,
    private readonly closing: AbortController,
    levels: { HttpLevels: typeof HttpLevels; BrowserLevel: typeof BrowserLevel },
  ) {
    this.http = new levels.HttpLevels(tools, this.load.changed);
    this.browser = new levels.BrowserLevel(tools, options.browserPath, this.stop);
    this.http.running.catch(this.stop);
  }

  /** The crawlers are loaded only now, so that a program that never searches does not wait for them. */
  static async open(options: CrawlOptions, context: EngineContext = {}): Promise<Engine> {
    const { log = createLog('off'), onNotice = (notice): void => log.warning(notice) } = context;
    const capacity = capacityFor(options, context.machine);
    log.debug('Capacity', capacity);
    const reader = new PageReader(capacity.parseThreads);
    await reader.prepare(context.expectedSites ?? 0);
    const [{ Network }, { HttpLevels }, { BrowserLevel }] = await Promise.all([
      import('./network/network.js'),
      import('./http-levels.js'),
      import('./browser-level.js'),
    ]);
    const closing = new AbortController();
    const { signal } = closing;
    setMaxListeners(0, signal);
    const network = new Network(options, new Notices(onNotice), signal);
    const browserClock = new AttentiveClock(options.browser ? browserPace() : undefined);
    const tools = { capacity, network, gate: network.gate, browserClock, reader, log, signal };
    return new Engine(options, tools, closing, { HttpLevels, BrowserLevel });
  }

  get gate(): Gate {
    return this.tools.gate;
  }

  /** What is slowing it now, in plain words. */
  get notices(): string[] {
    return this.tools.network.notices.current;
  }

  /** Origins that have lately answered. */
  get controlSites(): string[] {
    return this.tools.network.exits.controlSites;
  }

  /** Resolves when another site would start at once. Call `search` right after it. */
  room(): Promise<void> {
    const hasRoom = (): boolean => this.http.hasRoom && this.searches.size < MOST_OPEN_SEARCHES;
    return this.load.until(() => hasRoom() || this.closing.signal.aborted);
  }

  /**
   * Takes one site through the levels. The record still waits for the browser if `options` have none, or if
   * none can start. Throws `OutageError` when the network stays down, and is of use again once it is back.
   */
  async search(site: Site, request: SearchRequest = {}): Promise<SiteRecord> {
    const { options = this.options, priority = 'normal', signal, trace } = request;
    this.closing.signal.throwIfAborted();
    signal?.throwIfAborted();
    const rules = rulesSchema.parse({ ...options, allowPrivate: this.options.allowPrivate });
    const own = new AbortController();
    const passOn = (): void => own.abort(signal?.reason);
    signal?.addEventListener('abort', passOn);
    this.searches.add(own);
    try {
      const search = { site, rules, trace, signal: own.signal, rank: rankOf(this.count++, priority) };
      return await unlessAborted(this.escalate(search, { ...request, options }), own.signal);
    } finally {
      signal?.removeEventListener('abort', passOn);
      this.searches.delete(own);
      this.load.changed();
    }
  }

  async searchAll(work: Work, signal?: AbortSignal): Promise<WorkEnd> {
    const { controlSites = [] } = work;
    const { exits } = this.tools.network;
    for (const origin of controlSites) if (!this.gate.refusalOf(origin)) exits.addControlSite(origin);
    try {
      return await searchAll(this, work, signal);
    } finally {
      controlSites.splice(0, Infinity, ...exits.controlSites);
    }
  }

  /** Ends the searches in flight, and leaves no browser, thread or file behind. */
  async close(): Promise<void> {
    this.stop(new Error('The finder is closed.'));
    await Promise.allSettled([this.http.running, this.browser.stopped(), this.tools.reader.close()]);
    this.tools.network.clock.stop();
    this.tools.browserClock.stop();
    await ScratchFolder.sweep();
  }

  private async escalate(
    search: OpenSearch,
    { options, from, onHandover }: SearchRequest,
  ): Promise<SiteRecord> {
    const dated = (record: SiteRecord): SiteRecord => ({ ...record, checkedAt: new Date().toISOString() });
    const record = from ?? dated(await this.http.search(search));
    if (!options?.browser || !awaitsBrowser(record)) return record;
    search.signal.throwIfAborted();
    if (!from) await onHandover?.(record);
    const rendered = await this.browser.search(search, record);
    return rendered === record ? record : dated(rendered);
  }

  private readonly stop = (reason: unknown): void => {
    this.closing.abort(reason);
    for (const search of this.searches) search.abort(reason);
    this.load.changed();
  };
}

/** A searcher that opens an engine for each list, so that a list with nothing left to do loads no crawler. */
export function engineOnDemand(options: CrawlOptions, context: EngineContext): Searcher {
  return {
    async searchAll(work, signal) {
      const engine = await Engine.open(options, { ...context, expectedSites: work.size });
      return engine.searchAll(work, signal).finally(() => engine.close());
    },
  };
}
