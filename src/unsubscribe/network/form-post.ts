import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { PRIVATE_ADDRESS_CODE } from '../../shared/network/lookup.js';
import { type Network, portOf } from './network.js';

const TIMEOUT_MS = 15_000;

/** POSTs a form over HTTPS through the guard: no cookie, no credentials, and no redirect followed. */
export async function postForm(
  network: Network,
  href: string,
  fields: Record<string, string>,
  signal?: AbortSignal,
): Promise<IncomingMessage> {
  const url = Object.assign(new URL(href), { username: '', password: '' });
  if (network.refuses(url.hostname, portOf(url))) {
    throw Object.assign(new Error(`${url.host} is a private address`), { code: PRIVATE_ADDRESS_CODE });
  }
  const outgoing = request(url, {
    ...network.tls,
    method: 'POST',
    agent: false,
    lookup: network.lookup,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: { 'content-type': 'application/x-www-form-urlencoded', 'user-agent': 'leadsieve' },
  });
  // Left unheard, a 101 closes the request with neither a response nor an error, and past its time limit.
  outgoing.on('upgrade', (response, socket) => {
    socket.destroy();
    outgoing.emit('response', response);
  });
  // After the response has begun, a failure is reported through it.
  outgoing.on('error', () => undefined).end(new URLSearchParams(fields).toString());
  const [response] = (await once(outgoing, 'response', { signal })) as [IncomingMessage];
  return response;
}
