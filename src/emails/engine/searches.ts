import { setTimeout as sleep } from 'node:timers/promises';
import { errorLine } from '../../shared/error-code.js';
import { noFindings, type SearchContext } from '../search/search.js';
import type { PageOutcome, PageRequest, Visit } from '../search/visit.js';
import { searchInBrowser, searchOverHttp } from '../search/pipeline.js';
import { rulesSchema, type SiteRecord } from '../result/site-record.js';
import type { Site } from '../site/website-cell.js';
import type { CrawlTools } from './crawl-tools.js';
import { HostTurns } from './host-turns.js';
import { SiteSession } from './http/site-session.js';
import { isSilence } from './outage-watch.js';
import { VisitQueue } from './visit-queue.js';

const PROBE_TIMEOUT_MS = 10_000;

export interface SearchEvents {
  /** A queue may have room for another site. */
  onRoom: () => void;
  onOutcome: (request: PageRequest, outcome: PageOutcome) => Promise<void>;
}

/** Runs sites' searches, with each request going through a crawler's queue. A fault costs its one site. */
export class Searches {
  readonly httpQueue: VisitQueue<SiteSession>;
  readonly browserQueue: VisitQueue<string>;
  private readonly hosts = new HostTurns();
  private readonly sessions = new Set<SiteSession>();

  constructor(
    private readonly tools: CrawlTools,
    private readonly events: SearchEvents,
  ) {
    const { requests, sockets, tabs } = tools.capacity;
    this.httpQueue = new VisitQueue(
      { busy: requests, active: sockets, ahead: 0 },
      tools.clock,
      events.onRoom,
    );
    // Sites take turns in the browser, so that a job does not end on a few that each have all their pages to go.
    this.browserQueue = new VisitQueue(
      { busy: tabs, active: tabs, ahead: tabs * 2 },
      tools.browserClock,
      events.onRoom,
    );
  }

  overHttp(site: Site): Promise<SiteRecord> {
    return this.inSession(site.url, (session) => {
      const context = this.contextFor(site, (request) => this.visitOverHttp(request, session));
      return searchOverHttp(site, context).catch((error: unknown): SiteRecord => {
        this.reportFault(site, error);
        const http = { ...noFindings(), failure: 'internal_error' as const };
        return { site, rules: context.rules, http, browserPlan: null, browser: null };
      });
    });
  }

  inBrowser(record: SiteRecord): Promise<SiteRecord> {
    const context = this.contextFor(record.site, (request) =>
      this.visit(request, () => this.browserQueue.addRequest(request, record.site.url)),
    );
    return searchInBrowser(record, context).catch((error: unknown): SiteRecord => {
      this.reportFault(record.site, error);
      return { ...record, browser: { ...record.http, gap: 'browser_error' } };
    });
  }

  /** Whether a host answers at all. */
  async answers(origin: string): Promise<boolean> {
    if (this.tools.gate.refusalOf(origin)) return false;
    const request = {
      label: 'robots',
      url: `${origin}/robots.txt`,
      timeoutMs: PROBE_TIMEOUT_MS,
      readOptions: { wantsLinks: false },
    } as const;
    const { outcome } = await this.inSession(origin, (session) =>
      this.httpQueue.addRequest(request, session),
    );
    return !isSilence(outcome);
  }

  disconnectAll(): void {
    for (const session of this.sessions) session.disconnect();
  }

  private async inSession<T>(siteUrl: string, use: (session: SiteSession) => Promise<T>): Promise<T> {
    const session = new SiteSession(siteUrl, this.tools);
    this.sessions.add(session);
    try {
      return await use(session);
    } finally {
      session.disconnect();
      this.sessions.delete(session);
    }
  }

  private reportFault(site: Site, error: unknown): void {
    this.tools.signal.throwIfAborted();
    this.tools.log.error(`${site.url}: internal_error: ${errorLine(error)}`);
  }

  private contextFor(site: Site, visit: Visit): SearchContext {
    const { gate, log, options } = this.tools;
    return { site, visit, gate, log, rules: rulesSchema.parse(options) };
  }

  private async visitOverHttp(request: PageRequest, session: SiteSession): ReturnType<Visit> {
    if (request.delayMs) {
      session.disconnect();
      await sleep(request.delayMs, undefined, { signal: this.tools.signal });
    }
    const result = await this.visit(request, () => this.httpQueue.addRequest(request, session));
    if (result.outcome.kind === 'failure' && result.outcome.reason === 'proxy_error') session.changeProxy();
    return result;
  }

  private async visit(request: PageRequest, send: () => ReturnType<Visit>): ReturnType<Visit> {
    const result = await this.hosts.inTurn(request.url, send);
    this.tools.signal.throwIfAborted();
    await this.events.onOutcome(request, result.outcome);
    return result;
  }
}
