import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseWebsiteCell } from '../site/website-cell.js';
import { BUSINESSES } from './businesses.js';

const NO_SUCH_HOST = 502;

function answerTo(href: string): { status: number; type?: string; body?: string } {
  const url = URL.parse(href);
  const business = BUSINESSES.find(({ website }) => {
    const site = parseWebsiteCell(website);
    return typeof site === 'object' && site.key === url?.hostname;
  });
  if (!url || !business?.pages) return { status: NO_SUCH_HOST };
  const content = business.pages[url.pathname] ?? 404;
  if (typeof content === 'number') return { status: content };
  if (url.pathname.endsWith('.txt')) return { status: 200, body: content };
  const body = `<!doctype html><title>${business.name}</title><h1>${business.name}</h1><div>${content}</div>`;
  return { status: 200, type: 'text/html', body };
}

/** A proxy on loopback that answers for the invented sites itself, over plain HTTP, and forwards nothing. */
export async function startDemoServer(): Promise<{ proxyUrl: string; close(): void }> {
  const server = createServer((request, response) => {
    const { status, type = 'text/plain', body } = answerTo(request.url ?? '');
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  server.on('connect', (_request, socket) => {
    socket.on('error', () => undefined).end(`HTTP/1.1 ${NO_SUCH_HOST} Bad Gateway\r\n\r\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    proxyUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
