import type { LookupFunction } from 'node:net';
import { lookupBy } from '../../../shared/network/lookup.js';
import type { CrawlOptions } from '../../options.js';
import { Gate } from '../../site/gate.js';
import { AttentiveClock } from '../attentive-clock.js';
import { probeWith } from '../http/probe.js';
import type { Notices } from '../notices.js';
import { Exits } from './exits.js';
import { HostTurns } from './host-turns.js';
import { Names } from './names.js';
import { SharedServers } from './shared-servers.js';

/** A little over a minute, which is how long a home resolver refuses a machine that has asked too much. */
const OUTAGE_WAIT_SECONDS = 62;

export type NetworkOptions = Pick<
  CrawlOptions,
  'proxy' | 'block' | 'allowPrivate' | 'dnsServer' | 'outageWait'
>;

/** What may be requested, by which way and how fast. Both crawlers and all searches share it. */
export class Network {
  readonly clock = new AttentiveClock();
  readonly hosts = new HostTurns();
  readonly servers = new SharedServers();
  readonly gate: Gate;
  readonly names: Names;
  readonly exits: Exits;

  /** It works until `signal` aborts. */
  constructor(
    options: NetworkOptions,
    readonly notices: Notices,
    private readonly signal: AbortSignal,
  ) {
    const patience = {
      waitMs: (options.outageWait ?? OUTAGE_WAIT_SECONDS) * 1000,
      clock: this.clock,
      signal,
    };
    this.gate = new Gate(options);
    this.names = new Names(options, notices, patience);
    this.exits = new Exits(options.proxy, probeWith(this.names, this.clock, signal), notices, patience);
  }

  /** For the browser's guard. */
  readonly lookup: LookupFunction = lookupBy(async (hostname) => {
    const found = await this.names.resolve(hostname, { rank: 0, signal: this.signal });
    if ('kind' in found) throw new Error(`${hostname}: ${found.reason}`);
    return found;
  });

  /** Waits for the checks that are under way. */
  async wasDownSince(sinceMs: number): Promise<boolean> {
    const parts = [this.names, ...this.exits.all];
    await Promise.all(parts.map(({ health }) => health.checked()));
    return parts.some(({ health }) => health.downAtMs > sinceMs);
  }
}
