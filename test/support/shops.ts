import { link, mailto, page, type Routes, type Web } from './web.js';

/** A long list of invented shops. The test decides how many of them answer, and so where a run stands. */
export class Shops {
  readonly hosts: string[];
  /** How often each homepage was served. */
  readonly visits = new Map<string, number>();
  private open = Infinity;
  private held: (() => void)[] = [];

  constructor(web: Web, count: number) {
    this.hosts = Array.from({ length: count }, (_, index) => `shop${index}-wexcombe.com`);
    web.generate = (host) => (/^shop\d+-wexcombe\.com$/.test(host) ? this.routesOf(host) : undefined);
  }

  /** The address or the reason that each shop should get. */
  get gists() {
    return this.hosts.map((host, index) => (index % 10 === 9 ? 'no_address' : `info@${host}`));
  }

  /** The requests that wait at a shop which is not open yet. */
  get waiting() {
    return this.held.length;
  }

  /** From now on only the first `count` shops answer. The others keep their visitors waiting. */
  openFirst(count: number) {
    this.open = count;
    for (const serve of this.held.splice(0)) serve();
  }

  private routesOf(host: string): Routes {
    const index = Number(/\d+/.exec(host));
    const home =
      index % 10 === 9 ? 'Closed on Sundays.' : index % 10 === 4 ? link('/contact') : mailto(`info@${host}`);
    return {
      '/contact': page(mailto(`info@${host}`)),
      '/': ({ response }) => {
        const serve = () => {
          if (response.destroyed) return;
          if (index >= this.open) return void this.held.push(serve);
          this.visits.set(host, (this.visits.get(host) ?? 0) + 1);
          response.writeHead(200, { 'content-type': 'text/html' }).end(page(`<h1>A shop</h1>${home}`));
        };
        serve();
      },
    };
  }
}
