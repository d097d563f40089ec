import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { selfSigned } from './certificate.js';

export interface Reply {
  status?: number;
  headers?: Record<string, string | string[]>;
  body?: string | Buffer;
  delayMs?: number;
}

export interface Hit {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  /** 1 for the first request to this path. */
  attempt: number;
}

/** A page's HTML, a status, a reply, or a function that gives one. One that returns nothing has answered by itself. */
export type Route = string | number | Reply | ((hit: Hit) => string | number | Reply | void);

/** Routes by path, with or without the query. `*` takes the rest; otherwise they are 404. */
export type Routes = Record<string, Route>;

export interface SiteOptions {
  /** The scheme that the site lacks. */
  without?: 'http' | 'https';
}

export const page = (body: string, head = '') =>
  `<!doctype html><html><head><title>A business</title>${head}</head><body>${body}</body></html>`;
export const mailto = (address: string) => `<p><a href="mailto:${address}">Write to us</a></p>`;
export const link = (href: string, label = href.slice(1)) => `<a href="${href}">${label}</a> `;
export const redirect = (location: string, status = 302): Reply => ({ status, headers: { location } });

/** A script that puts `NAME@host` on the page, with NAME from /mailbox, so that only a browser sees it. */
export const RENDERS_ADDRESS = `<p id="mail"></p><script>
  fetch('/mailbox').then((r) => r.text()).then((name) => (mail.textContent = name + '@' + location.hostname));
</script>`;

/** An invented internet behind a proxy on loopback. It forwards nothing: an unknown host is a 502. */
export class Web {
  /** Every request that reached a site, as a URL. */
  readonly requests: string[] = [];
  /** Every host that was asked for, known or not. */
  readonly hosts = new Set<string>();
  /** The most requests that were in flight at once, by host. */
  readonly mostAtOnce = new Map<string, number>();
  /** Makes sites on demand, for long lists. */
  generate: (host: string) => Routes | undefined = () => undefined;
  /** While it is set, the proxy gives this status to everything, and no host is reached. */
  failsWith?: number;
  /** The proxy's status for a host that does not exist. */
  unknownHostStatus = 502;
  /** How often the proxy was asked for a host that it did not reach. */
  misses = 0;

  private readonly sites = new Map<string, { routes: Routes } & SiteOptions>();
  private readonly attempts = new Map<string, number>();
  private readonly inFlight = new Map<string, number>();
  private readonly sockets = new Set<Socket>();
  private readonly proxy = createServer((request, response) => this.answer('http', request, response));
  private readonly secure = createSecureServer(selfSigned(), (request, response) =>
    this.answer('https', request, response),
  );
  private port = 0;

  static async start() {
    const web = new Web();
    web.proxy.on('connection', (socket) =>
      web.sockets.add(socket.on('close', () => web.sockets.delete(socket))),
    );
    web.proxy.on('connect', (request, socket) => {
      socket.on('error', () => undefined);
      if (!web.find(request.url!.replace(/:\d+$/, ''), 'https'))
        return void socket.end(`HTTP/1.1 ${web.miss()} Proxy Error\r\n\r\n`);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      web.secure.emit('connection', socket);
    });
    await web.listen();
    return web;
  }

  get proxyUrl() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Adds a site. Requests straight to `proxyUrl` reach the site named `127.0.0.1`. */
  site(host: string, routes: Routes, options: SiteOptions = {}) {
    this.sites.set(host, { routes, ...options });
    return host;
  }

  /** The paths that a host was asked for, in order. */
  pathsOf(host: string) {
    return this.requests
      .map((url) => new URL(url))
      .flatMap((url) => (url.hostname === host ? url.pathname : []));
  }

  /** After `close`, this listens on the same port again. */
  async listen() {
    await once(this.proxy.listen({ port: this.port, host: '127.0.0.1', backlog: 4096 }), 'listening');
    this.port = (this.proxy.address() as AddressInfo).port;
  }

  async close() {
    const closed = new Promise((resolve) => this.proxy.close(resolve));
    this.hangUp();
    await closed;
  }

  /** Cuts the open connections, as a proxy does that fails. */
  hangUp() {
    for (const socket of this.sockets) socket.destroy();
  }

  private miss() {
    this.misses++;
    return this.failsWith ?? this.unknownHostStatus;
  }

  private find(host: string, scheme: string) {
    this.hosts.add(host);
    const site = this.sites.get(host);
    if (this.failsWith || site?.without === scheme) return undefined;
    return site?.routes ?? this.generate(host);
  }

  private answer(scheme: string, request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, `${scheme}://${request.headers.host}`);
    const routes = this.find(url.hostname, scheme);
    if (!routes) return void response.writeHead(this.miss()).end();
    this.requests.push(url.href);
    this.countInFlight(url.hostname, response);
    const attempt = (this.attempts.get(url.hostname + url.pathname) ?? 0) + 1;
    this.attempts.set(url.hostname + url.pathname, attempt);

    const route = routes[url.pathname + url.search] ?? routes[url.pathname] ?? routes['*'] ?? 404;
    const given = typeof route === 'function' ? route({ request, response, url, attempt }) : route;
    if (given === undefined) return;
    const reply: Reply =
      typeof given === 'string' ? { body: given } : typeof given === 'number' ? { status: given } : given;
    const { status = 200, headers, body = page(`Status ${status}`), delayMs = 0 } = reply;
    setTimeout(
      () => response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(body),
      delayMs,
    );
  }

  private countInFlight(host: string, response: ServerResponse) {
    const now = (this.inFlight.get(host) ?? 0) + 1;
    this.inFlight.set(host, now);
    this.mostAtOnce.set(host, Math.max(now, this.mostAtOnce.get(host) ?? 0));
    response.once('close', () => this.inFlight.set(host, this.inFlight.get(host)! - 1));
  }
}
