// A few invented sites on loopback, with a proxy and a resolver that can be made to fail.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import dns from 'dns-packet';
import { selfSignedPem } from '../certificate.js';

const KINDS = ['home', 'contact', 'app', 'none', 'home', 'contact', 'dead', 'app', 'contact', 'home'];
export const HOSTS = KINDS.map((kind, index) => `${kind}-cooperage-${index}.com`);
const DELAY_MS = 40;
const DNS_CODES = { servfail: 2, missing: 3, refuse: 5 };

function bodyOf(host, path) {
  const kind = host.split('-')[0];
  if (path === '/mailbox') return 'office';
  if (path === '/app.js')
    return "fetch('/mailbox').then((r) => r.text()).then((name) => (main.textContent = name + '@' + location.hostname))";
  if (kind === 'app') return '<div id="main"></div><script src="/app.js"></script>';
  const isShown = kind === 'home' || (kind === 'contact' && path === '/contact');
  return `<h1>Cooperage</h1><a href="/contact">Contact</a> ${isShown ? `<a href="mailto:office@${host}">Mail</a>` : ''}`;
}

export class World {
  /** A status, `dead` or `hang`. */
  proxyFault;
  /** `drop`, `refuse` or `servfail`. */
  resolverFault;
  /** Called for each request to a site, and for each DNS query. */
  onEvent = () => undefined;
  #sockets = new Set();
  #resolver = createSocket('udp4').on('message', (message, sender) => this.#resolve(message, sender));
  #secure = createSecureServer({ key: selfSignedPem, cert: selfSignedPem }, (...pair) =>
    this.#serve(...pair),
  );
  #direct = createServer((...pair) => this.#serve(...pair));
  #proxy = createServer(({ url }, response) => {
    if (this.proxyFault === 'hang') return;
    const secureUrl = new URL(url.replace('http:', 'https:'));
    response.writeHead(this.#refusalOf(secureUrl.hostname) ?? 301, { location: secureUrl.href }).end();
  });

  async start() {
    this.#proxy.on('connection', (socket) => {
      if (this.proxyFault === 'dead') socket.resetAndDestroy();
      else
        this.#sockets.add(
          socket.on('error', () => undefined).on('close', () => this.#sockets.delete(socket)),
        );
    });
    this.#proxy.on('connect', ({ url }, socket) => {
      if (this.proxyFault === 'hang') return;
      const refusal = this.#refusalOf(url.split(':')[0]);
      if (refusal) return void socket.end(`HTTP/1.1 ${refusal} Proxy Error\r\n\r\n`);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      this.#secure.emit('connection', socket);
    });
    const listening = [
      this.#proxy.listen(0, '127.0.0.1'),
      this.#direct.listen(0, '127.0.0.1'),
      this.#resolver.bind(0, '127.0.0.1'),
    ];
    await Promise.all(listening.map((server) => once(server, 'listening')));
    return this;
  }

  /** The list and the flags for a run through the proxy, or past it. */
  setting(viaProxy) {
    if (viaProxy)
      return {
        sites: HOSTS.map((host) => `https://${host}/`),
        proxy: [`http://127.0.0.1:${this.#proxy.address().port}`],
      };
    const sites = HOSTS.map((host) => `http://${host}:${this.#direct.address().port}/`);
    return { sites, allowPrivate: true, dnsServer: `127.0.0.1:${this.#resolver.address().port}` };
  }

  setProxyFault(fault) {
    this.proxyFault = fault;
    for (const socket of this.#sockets) socket.destroy();
  }

  #refusalOf(host) {
    return this.proxyFault ?? (HOSTS.includes(host) && !host.startsWith('dead') ? undefined : 502);
  }

  #serve({ headers, url }, response) {
    this.onEvent('request', url);
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    setTimeout(
      () => response.writeHead(200, { 'content-type': type }).end(bodyOf(headers.host.split(':')[0], url)),
      DELAY_MS,
    );
  }

  #resolve(message, { port, address }) {
    this.onEvent('query');
    if (this.resolverFault === 'drop') return;
    const { id, questions } = dns.decode(message);
    const [{ name, type }] = questions;
    const code =
      DNS_CODES[this.resolverFault ?? (HOSTS.includes(name) && !name.startsWith('dead') ? '' : 'missing')] ??
      0;
    const answers = code === 0 && type === 'A' ? [{ type, name, data: '127.0.0.1' }] : [];
    this.#resolver.send(
      dns.encode({ type: 'response', id, flags: dns.RECURSION_AVAILABLE | code, questions, answers }),
      port,
      address,
    );
  }
}
