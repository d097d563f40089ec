import { once } from 'node:events';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import { type AddressInfo, createServer as createTcpServer } from 'node:net';
import { text } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { makeCertificates } from '../../../src/unsubscribe/demo/loopback/certificates.js';
import { Network } from '../../../src/unsubscribe/network/network.js';
import { MAIL_PASSWORD } from '../../support/dovecot.js';
import { startDnsServer } from './dns-server.js';
import { KEY } from './letters.js';

export interface Hit {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A page's HTML, a status, or a function of the request that gives one or answers by itself. */
export type Route = string | number | ((hit: Hit, response: ServerResponse) => string | number | void);
export type Senders = Awaited<ReturnType<typeof startSenders>>;

/** The SMTP server refuses this user's login, as Microsoft 365 does by default. */
export const NO_SMTP_USER = 'office@mailbox.test';

const portOf = (server: { address(): unknown }) => (server.address() as AddressInfo).port;

/** The senders' site at links.test, DNS, an SMTP server, and an "internal" port that nothing may reach. All on loopback. */
export async function startSenders() {
  const { ca, server: tls } = makeCertificates(['links.test']);
  const routes = new Map<string, Route>();
  const hits: Hit[] = [];
  const mail: { login: unknown; from: string; to: string[]; message: Email }[] = [];
  const state = { isDnsDown: false, internalConnections: 0 };

  const dns = await startDnsServer((name) => {
    if (state.isDnsDown) throw new Error('down');
    return KEY.recordFor(name);
  });
  const web = createServer(tls, async (request, response) => {
    const hit = {
      method: request.method!,
      path: request.url!,
      headers: request.headers,
      body: await text(request),
    };
    hits.push(hit);
    const route = routes.get(hit.path.split('?')[0]!) ?? 404;
    const answer = typeof route === 'function' ? route(hit, response) : route;
    if (typeof answer === 'number') response.writeHead(answer, { 'content-type': 'text/html' }).end('Hello');
    if (typeof answer === 'string') {
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
        .end(`<!doctype html><body>${answer}`);
    }
  });
  const internal = createTcpServer((socket) => (state.internalConnections++, socket.destroy()));
  const smtp = new SMTPServer({
    ...tls,
    disableReverseLookup: true,
    closeTimeout: 100,
    authMethods: ['PLAIN', 'XOAUTH2'],
    onAuth: ({ username, password, accessToken }, _session, done) =>
      (password ?? accessToken) === MAIL_PASSWORD && username !== NO_SMTP_USER
        ? done(null, { user: username })
        : done(new Error('No')),
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('gone@') ? new Error(`${address} unknown`) : null),
    async onData(stream, { user, envelope }, done) {
      const message = await PostalMime.parse(await text(stream));
      const from = envelope.mailFrom ? envelope.mailFrom.address : '';
      mail.push({ login: user, from, to: envelope.rcptTo.map(({ address }) => address), message });
      done();
    },
  });
  smtp.on('error', () => undefined);
  await Promise.all(
    [web, internal, smtp.server].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')),
  );

  const options = { ca, dnsServer: dns.address, allowHosts: [`links.test:${portOf(web)}`] };
  return {
    tls,
    options,
    network: new Network(options),
    state,
    mail,
    webPort: portOf(web),
    smtpPort: portOf(smtp.server),
    internalPort: portOf(internal),
    /** Serves a route, and returns its URL. */
    link(route: Route = 200) {
      const path = `/secret-token-${routes.size}`;
      routes.set(path, route);
      return `https://links.test:${portOf(web)}${path}`;
    },
    hitsOn: (url: string) => hits.filter(({ path }) => path.split('?')[0] === new URL(url).pathname),
    stop() {
      dns.close();
      web.close().closeAllConnections();
      internal.close();
      smtp.close();
    },
  };
}
