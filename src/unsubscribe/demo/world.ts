import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { hostOf } from '../message/address.js';
import type { Network } from '../network/network.js';
import { makeCertificates } from './loopback/certificates.js';
import { DkimKey } from './loopback/dkim-key.js';
import { LoopbackNetwork } from './loopback/loopback-network.js';
import { createMailSink } from './loopback/mail-sink.js';
import { SENDERS } from './senders.js';

const PAGES: Record<string, string> = {
  '/confirm': `<form method="post"><input type="email" name="email"><button>Unsubscribe</button></form>`,
  '/topics': `<form method="post"><label><input type="checkbox" name="tips" checked> Tips</label>
    <label><input type="checkbox" name="none"> Unsubscribe me from all mailing lists</label>
    <button>Update preferences</button></form>`,
  '/login': `<form method="post">Log in to change your emails. <input type="password"><button>Continue</button></form>`,
};

const sendersSite: RequestListener = ({ method, url = '' }, response) => {
  if (method === 'POST' && url === '/redirect') return void response.writeHead(302, { location: '/' }).end();
  const page =
    method === 'POST' ? 'You have been unsubscribed.' : (PAGES[url] ?? 'Welcome to our home page.');
  response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html><body>${page}</body>`);
};

export interface World {
  network: Network;
  key: DkimKey;
  webPort: number;
  smtpPort: number;
  close(): void;
}

/** The senders' site and the user's SMTP server, on loopback. The TLS and signature checks stay on. */
export async function startWorld(): Promise<World> {
  const hosts = SENDERS.map(({ address }) => hostOf(address));
  const { ca, server: tls } = makeCertificates(hosts);
  const key = new DkimKey();
  const web = createServer(tls, sendersSite).listen(0, '127.0.0.1');
  const smtp = createMailSink(tls).listen(0, '127.0.0.1');
  await Promise.all([once(web, 'listening'), once(smtp, 'listening')]);
  const webPort = (web.address() as AddressInfo).port;
  return {
    network: new LoopbackNetwork({ ca, allowHosts: hosts.map((host) => `${host}:${webPort}`) }, key),
    key,
    webPort,
    smtpPort: (smtp.address() as AddressInfo).port,
    close() {
      web.close().closeAllConnections();
      smtp.close();
    },
  };
}
