import { Agent, type ClientRequest, request } from 'node:http';
import { type ClientHttp2Stream, connect } from 'node:http2';
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { got, hooks, type Request } from 'got-scraping';
import http2Wrapper from 'http2-wrapper';
import { proxyLogin } from './connection.js';
import { http1Headers, http2Headers } from './headers.js';

export type { Request as PageStream } from 'got-scraping';

/** Node stops at 16 KB, which a site's cookies and security policy can pass. */
const LARGEST_HEADERS_BYTES = 256 * 1024;
const CHROME_SETTINGS = {
  headerTableSize: 65_536,
  enablePush: false,
  initialWindowSize: 6_291_456,
  maxHeaderListSize: LARGEST_HEADERS_BYTES,
};
const CHROME_WINDOW_BYTES = 15_728_640;

/**
 * Of got-scraping's hooks, only the one that forgives bad compression. Its header generator and its HTTP/2
 * probe cost half the speed, and the probe goes on a connection that no guard sees.
 */
const forgivingGot = got.extend({
  handlers: [hooks.fixDecompress],
  // Each hop goes back to the levels, which check it before it is requested, and do the retrying.
  followRedirect: false,
  throwHttpErrors: false,
  retry: { limit: 0 },
});

/** Requests pages on one open socket. */
export interface Client {
  isOpen(): boolean;
  /** Whether the last answer was broken off. Over HTTP/2, such an answer ends as a whole one does. */
  wasReset(): boolean;
  get(url: URL, cookie: string | undefined): Request;
}

const stream = (url: URL, send: () => ClientRequest): Request => forgivingGot.stream(url, { request: send });

function http1Client(socket: Socket, relay: URL | undefined): Client {
  const agent = Object.assign(new Agent({ keepAlive: true }), { createConnection: () => socket });
  return {
    isOpen: () => socket.writable,
    wasReset: () => false,
    get: (url, cookie) =>
      stream(url, () =>
        request({
          agent,
          path: (relay ? url.origin : '') + url.pathname + url.search,
          headers: { ...http1Headers(url, cookie), ...(relay && proxyLogin(relay)) },
          maxHeaderSize: LARGEST_HEADERS_BYTES,
          insecureHTTPParser: true,
        }),
      ),
  };
}

function http2Client(socket: Socket, origin: string): Client {
  const h2session = connect(origin, { createConnection: () => socket, settings: CHROME_SETTINGS });
  h2session.on('error', () => undefined).setLocalWindowSize(CHROME_WINDOW_BYTES);
  const openStream = h2session.request.bind(h2session);
  let last: ClientHttp2Stream | undefined;
  h2session.request = (...args) => (last = openStream(...args));
  return {
    isOpen: () => !h2session.closed && !h2session.destroyed,
    wasReset: () => Boolean(last?.rstCode),
    // The path goes among the headers, since as an option it would come before them all.
    get: (url, cookie) =>
      stream(url, () =>
        http2Wrapper.request(url, { h2session, path: '', headers: http2Headers(url, cookie) }),
      ),
  };
}

export const speaksHttp2 = (socket: Socket): boolean =>
  socket instanceof TLSSocket && socket.alpnProtocol === 'h2';

/** `relay` is the proxy, where the socket leads to it and not through it. */
export function clientOn(socket: Socket, origin: string, relay: URL | undefined): Client {
  return speaksHttp2(socket) ? http2Client(socket, origin) : http1Client(socket, relay);
}
