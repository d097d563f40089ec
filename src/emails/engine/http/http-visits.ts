import { setTimeout as sleep } from 'node:timers/promises';
import type { Addresses } from '../../../shared/network/lookup.js';
import type { Failure, PageRequest, Visit } from '../../search/visit.js';
import type { Attempt } from '../attempt.js';
import type { QueuedDownload } from '../crawlee/http-crawler.js';
import type { Handled } from '../crawlee/visit-queue.js';
import type { Exit } from '../network/exits.js';
import type { Network } from '../network/network.js';
import type { Server } from '../network/shared-servers.js';
import type { Ranked } from '../rank.js';
import type { Way } from './connection.js';
import { SiteSession } from './site-session.js';

/** How often a request goes back in line at a shared server that says "too many". */
const MOST_REFUSALS = 8;
const LONGEST_RETRY_AFTER_MS = 60_000;

/** One attempt's requests over plain HTTP. Its waits for DNS and for a shared server do not count as the site's time. */
export class HttpVisits {
  private readonly session = new SiteSession();
  /** Failures too, which no other site should inherit. */
  private readonly lookups = new Map<string, Addresses | Failure>();
  private exit: Exit;
  private wasUnanswered = false;
  /** Behind a proxy no address is known, so a server is known by the name under which it has refused. */
  private namedServer?: Server;

  constructor(
    private readonly search: Ranked,
    private readonly attempt: Attempt,
    private readonly network: Network,
    private readonly enqueue: (queued: QueuedDownload) => Promise<Handled>,
  ) {
    this.exit = network.exits.next();
  }

  readonly visit: Visit = async (request) => {
    if (request.delayMs) await this.pause(request.delayMs);
    const way = await this.wayTo(request.url);
    if ('kind' in way) {
      if (way.fault) this.attempt.noteOwnFault(request.url);
      return { outcome: way, elapsedMs: 0 };
    }
    for (let refusals = 1; ; refusals++) {
      const handled = await this.send(request, way);
      const { outcome, sentMs } = handled;
      if (outcome.kind !== 'failure' || outcome.reason !== 'http_429') return handled;
      this.attempt.noteOwnFault(request.url);
      if ('proxy' in way) this.namedServer = this.network.servers.at(`${way.proxy.href} ${outcome.server}`);
      const isShared = this.serverAt(way)?.noteRefused(new URL(request.url).hostname, sentMs);
      const { retryAfterMs = 0 } = outcome;
      if (!isShared || refusals === MOST_REFUSALS || retryAfterMs > LONGEST_RETRY_AFTER_MS) return handled;
      if (!outcome.fault) this.network.notices.note('server_limit');
      this.session.disconnect();
      await sleep(retryAfterMs, undefined, { signal: this.search.signal });
    }
  };

  readonly close = (): void => this.session.disconnect();

  /** A retry after silence goes through another proxy, if there is one. */
  private async pause(delayMs: number): Promise<void> {
    this.session.disconnect();
    await sleep(delayMs, undefined, { signal: this.search.signal });
    if (this.wasUnanswered) this.exit = this.network.exits.next(this.exit);
  }

  private async wayTo(url: string): Promise<Way | Failure> {
    if (this.exit.proxy) return { proxy: this.exit.proxy };
    const { hostname } = new URL(url);
    const found = this.lookups.get(hostname) ?? (await this.network.names.resolve(hostname, this.search));
    this.lookups.set(hostname, found);
    return 'kind' in found ? found : { addresses: found };
  }

  private serverAt(way: Way): Server | undefined {
    if ('proxy' in way) return this.namedServer;
    // DNS gives a pool's addresses in any order.
    return this.network.servers.at(way.addresses.map(({ address }) => address).sort()[0] ?? '');
  }

  private async send(request: PageRequest, way: Way): Promise<Handled> {
    const { search, session, exit, network } = this;
    const server = this.serverAt(way);
    const handled = await network.hosts.inTurn(request.url, search, async () => {
      if (server) await server.pace.turn(search);
      this.attempt.throwIfSpoiled();
      return this.enqueue({ ...search, request, session, way });
    });
    search.signal.throwIfAborted();
    const { outcome, sentMs } = handled;
    const failed = outcome.kind === 'failure' ? outcome : undefined;
    this.wasUnanswered = failed?.fault !== undefined || failed?.reason === 'http_429';
    if (!failed?.fault) network.exits.noteAnswer(exit, request.url, sentMs);
    if (!this.wasUnanswered) server?.pace.noteAccepted();
    this.attempt.note(request.url, outcome, { exit, sentMs });
    return handled;
  }
}
