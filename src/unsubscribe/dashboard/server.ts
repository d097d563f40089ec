import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { errorCode } from '../../shared/error-code.js';
import { UsageError } from '../../shared/usage-error.js';
import type { Runtime } from '../runtime.js';
import { createApp } from './app.js';
import { Retries } from './retries.js';

export interface Dashboard {
  url: string;
  close(): Promise<void>;
}

export async function startDashboard(
  runtime: Runtime,
  { host, port, publicUrl }: { host: string; port: number; publicUrl?: string },
): Promise<Dashboard> {
  const retries = new Retries(runtime);
  const listener = getRequestListener(createApp(runtime, retries, publicUrl).fetch, {
    overrideGlobalObjects: false,
  });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new UsageError(`Cannot listen on ${host}:${port} (${errorCode(error)}). Choose another --port.`);
  });
  retries.resumeUnfinished();
  const bound = server.address() as AddressInfo;
  if (!/^(127\.|::1$)/.test(bound.address) && !publicUrl?.startsWith('https:')) {
    runtime.log.warning('Other machines can reach the dashboard over plain HTTP. Put HTTPS in front of it.');
  }
  return {
    url:
      publicUrl ?? `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}/`,
    async close() {
      server.close().closeAllConnections();
      await retries.stop();
    },
  };
}
