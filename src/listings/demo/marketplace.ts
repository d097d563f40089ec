import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Business } from './businesses.js';
import { listingPage, listingPath, plainPage, SEARCH_PATH, searchPage } from './pages.js';

/** An invented marketplace on loopback, with BizBuySell's URL shapes. */
export class InventedMarketplace {
  /** Sees each request first, and returns true if it has dealt with it. */
  intercept: (request: IncomingMessage, response: ServerResponse) => boolean = () => false;
  private readonly server = createServer((request, response) => {
    if (this.intercept(request, response)) return;
    const page = this.pageAt(request.url?.split('?')[0] ?? '');
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(page ?? plainPage('Page not found', ''));
  });

  private constructor(
    public businesses: readonly Business[],
    private readonly pageSize: number,
  ) {}

  static async start(businesses: readonly Business[], pageSize: number): Promise<InventedMarketplace> {
    const marketplace = new InventedMarketplace(businesses, pageSize);
    await once(marketplace.server.listen(0, '127.0.0.1'), 'listening');
    return marketplace;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get searchUrl(): string {
    return `${this.origin}${SEARCH_PATH}`;
  }

  async close(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private pageAt(path: string): string | undefined {
    if (path === '/') return plainPage('Main Street Exchange', '<p>Every business here is invented.</p>');
    if (path.startsWith(SEARCH_PATH)) {
      const start = ((parseInt(path.slice(SEARCH_PATH.length)) || 1) - 1) * this.pageSize;
      return searchPage(this.businesses.slice(start, start + this.pageSize), this.businesses.length);
    }
    const business = this.businesses.find((candidate) => listingPath(candidate) === path);
    return business && listingPage(business);
  }
}
