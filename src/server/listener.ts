import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { errorCode } from '../shared/error-code.js';
import { UsageError } from '../shared/usage-error.js';

/** Longer than a proxy in front keeps an idle connection, so that it never sends on one that is being closed. */
const KEEP_ALIVE_MS = 65_000;

export interface Listener {
  url: string;
  close(): void;
}

export async function listen(
  app: { fetch: (request: Request) => Response | Promise<Response> },
  host: string,
  port: number,
): Promise<Listener> {
  const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => void answer(request, response),
  );
  await once(server.listen(port, host.replace(/^\[|\]$/g, '')), 'listening').catch((error: unknown) => {
    const code = errorCode(error);
    if (code === 'EADDRINUSE')
      throw new UsageError(
        `Port ${port} is taken. If leadsieve is already running, open http://localhost:${port}/. If not, choose another --port.`,
      );
    throw new UsageError(`Cannot listen on ${host}:${port} (${code}). Choose another --host or --port.`);
  });
  const bound = server.address() as AddressInfo;
  const address = ['0.0.0.0', '::'].includes(bound.address) ? '127.0.0.1' : bound.address;
  return {
    url: `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
