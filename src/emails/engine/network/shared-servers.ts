import { Pace } from './pace.js';

const BOUNDS = { leastPerSecond: 1, mostPerSecond: 20 };
const FEWEST_BEFORE_SWEEP = 500;

/** One server, however many sites it holds. */
export class Server {
  readonly pace = new Pace(BOUNDS);
  private lastRefusedHost?: string;

  /** Takes a 429. True when the limit is the server's, since another of its sites has met it too. */
  noteRefused(hostname: string, sentMs: number): boolean {
    const isShared = this.pace.hasSlowed || (this.lastRefusedHost ?? hostname) !== hostname;
    this.lastRefusedHost = hostname;
    if (isShared) this.pace.noteRefused(sentMs);
    return isShared;
  }
}

/** The servers that are being asked, by address. Sites on one server share its pace. */
export class SharedServers {
  private readonly servers = new Map<string, Server>();
  private sweepAtSize = FEWEST_BEFORE_SWEEP;

  at(address: string): Server {
    const known = this.servers.get(address);
    if (known) return known;
    if (this.servers.size >= this.sweepAtSize) this.forgetIdle();
    const server = new Server();
    this.servers.set(address, server);
    return server;
  }

  private forgetIdle(): void {
    for (const [address, { pace }] of this.servers) if (pace.isIdle) this.servers.delete(address);
    this.sweepAtSize = Math.max(FEWEST_BEFORE_SWEEP, this.servers.size * 2);
  }
}
