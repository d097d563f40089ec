import type { ClientRequest, IncomingHttpHeaders } from 'node:http';
import type { Agent as HttpsAgent } from 'node:https';
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import type { PlainResponse } from 'got-scraping';
import { errorCode } from '../../../shared/error-code.js';
import { type Failure, failure, type PageRequest } from '../../search/visit.js';
import type { CrawlTools } from '../crawl-tools.js';
import { client } from './client.js';
import { isStreamOrFile } from './content-kind.js';
import { failureOfError, failureOfTunnel } from './failures.js';
import type { SiteSession } from './site-session.js';

/** Counted after decompression. */
export const LARGEST_PAGE_BYTES = 5 * 2 ** 20;

export interface Download {
  kind: 'download';
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  isTruncated: boolean;
  /** What is wrong with the certificate, in OpenSSL's or Node's code. */
  certificateFault?: string;
  /** What broke the answer off. The part that came may be enough. */
  breakage?: Failure;
}

export function isRedirect({ status, headers }: Pick<Download, 'status' | 'headers'>): boolean {
  return status >= 300 && status < 400 && headers.location !== undefined;
}

/** Requests one URL, within the request's time and the size cap. */
export function download(
  { url, timeoutMs }: PageRequest,
  session: SiteSession,
  { clock, halt }: Pick<CrawlTools, 'clock' | 'halt'>,
): Promise<Download | Failure> {
  const agent = session.agentFor(new URL(url));
  const cookie = session.cookiesFor(url);
  const stream = client.stream(url, {
    agent: { http: agent, https: agent as HttpsAgent },
    headers: { cookie },
  });
  const chunks: Buffer[] = [];
  let size = 0;
  let head: Pick<Download, 'status' | 'headers'> | undefined;
  let isConnected = false;
  let certificateFault: string | undefined;

  return new Promise((resolve) => {
    const settle = (result: Download | Failure, keepsConnection = false): void => {
      cancelTimeout();
      stream.removeAllListeners('data').removeAllListeners('response');
      resolve(result);
      if (keepsConnection) return;
      stream.destroy();
      session.disconnect();
    };
    const finish = (isComplete: boolean, breakage?: Failure): void => {
      if (!head) return;
      const body = Buffer.concat(chunks.splice(0), Math.min(size, LARGEST_PAGE_BYTES));
      settle(
        { kind: 'download', ...head, body, isTruncated: !isComplete, certificateFault, breakage },
        isComplete,
      );
    };
    const breakOff = (failed: Failure): void => (head && size > 0 ? finish(false, failed) : settle(failed));
    const cancelTimeout = clock.after(timeoutMs, () =>
      breakOff(failure('timeout', { unreachable: !isConnected })),
    );

    const watch = (socket: Socket, isReused: boolean): void => {
      const isSecure = socket instanceof TLSSocket;
      const connected = (): void => {
        isConnected = true;
        if (isSecure && !socket.authorized) certificateFault = String(socket.authorizationError);
      };
      if (isReused || (!isSecure && !socket.connecting)) connected();
      else socket.once(isSecure ? 'secureConnect' : 'connect', connected);
    };
    stream.once('request', (request: ClientRequest) => {
      // got listens for one error only, and a hang-up can bring a second.
      request.on('error', () => undefined);
      request.once('socket', (socket) => watch(socket, request.reusedSocket));
      request.once('proxyConnect', ({ statusCode }: { statusCode: number }) => {
        if (statusCode !== 200) settle(failureOfTunnel(statusCode));
      });
    });
    stream.once('response', ({ statusCode, headers }: PlainResponse) => {
      head = { status: statusCode, headers };
      session.keepCookies(url, headers['set-cookie']);
      if (isRedirect(head) || isStreamOrFile(headers['content-type'])) finish(false);
    });
    stream.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LARGEST_PAGE_BYTES) finish(false);
    });
    stream.once('end', () => finish(true));
    stream.on('error', (error) => {
      if (/^E[MN]FILE$/.test(errorCode(error))) halt(error);
      breakOff(failureOfError(error, { isConnected, hasProxy: session.proxy !== undefined }));
    });
  });
}
