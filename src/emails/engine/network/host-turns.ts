import { Line, type Ranked } from '../rank.js';

const MOST_PER_HOST = 2;

/** Lets two requests at a time go to one host, over both crawlers. An idle host takes no memory. */
export class HostTurns {
  private readonly hosts = new Map<string, { active: number; line: Line<() => void> }>();

  async inTurn<T>(url: string, search: Ranked, request: () => Promise<T>): Promise<T> {
    const name = new URL(url).hostname.replace(/^www\./, '');
    const host = this.hosts.get(name) ?? { active: 0, line: new Line<() => void>() };
    this.hosts.set(name, host);
    if (host.active < MOST_PER_HOST) host.active++;
    else await new Promise<void>((go, leave) => host.line.join(search, go, leave));
    try {
      return await request();
    } finally {
      const next = host.line.take();
      if (next) next();
      else if (--host.active === 0) this.hosts.delete(name);
    }
  }
}
