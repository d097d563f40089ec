import type { ClientRequest, IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { errorCode } from '../../../shared/error-code.js';
import { type Failure, failure, type PageRequest } from '../../search/visit.js';
import type { AttentiveClock } from '../attentive-clock.js';
import type { PageStream } from './client.js';
import { isRelayed, ProxyError, type Way } from './connection.js';
import { isStreamOrFile } from './content-kind.js';
import { failureOfError, failureOfStatus } from './failures.js';
import type { OpenLine, SiteSession } from './site-session.js';

/** Counted after decompression. */
export const LARGEST_PAGE_BYTES = 5 * 2 ** 20;

/** How a request gets to its site. */
export interface Passage {
  session: SiteSession;
  way: Way;
}

export interface Download {
  kind: 'download';
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  isTruncated: boolean;
  certificateFault?: string;
  /** What an error status means. */
  refusal?: Failure;
  /** What broke the answer off. The part that came may be enough. */
  breakage?: Failure;
}

export function isRedirect({ status, headers }: Pick<Download, 'status' | 'headers'>): boolean {
  return status >= 300 && status < 400 && headers.location !== undefined;
}

/** Requests one URL, within the request's time and the size cap. Throws only when this machine is out of files. */
export function download(
  { url, timeoutMs }: Pick<PageRequest, 'url' | 'timeoutMs'>,
  { session, way }: Passage,
  clock: AttentiveClock,
): Promise<Download | Failure> {
  const target = new URL(url);
  const chunks: Buffer[] = [];
  let size = 0;
  let line: OpenLine | undefined;
  let stream: PageStream | undefined;
  let head: Pick<Download, 'status' | 'headers' | 'refusal'> | undefined;
  let isSettled = false;

  return new Promise((resolve, reject) => {
    const settle = (result: Download | Failure, keepsConnection = false): void => {
      if (isSettled) return;
      isSettled = true;
      cancelTimeout();
      stream?.removeAllListeners('data').removeAllListeners('response');
      resolve(result);
      if (keepsConnection) return;
      stream?.destroy();
      session.disconnect();
    };
    const finish = (isComplete: boolean, breakage?: Failure): void => {
      if (!head) return;
      const body = Buffer.concat(chunks.splice(0), Math.min(size, LARGEST_PAGE_BYTES));
      const certificateFault = line?.certificateFault;
      settle(
        { kind: 'download', ...head, body, isTruncated: !isComplete, certificateFault, breakage },
        isComplete,
      );
    };
    const breakOff = (failed: Failure): void => (head && size > 0 ? finish(false, failed) : settle(failed));
    const fail = (error: Error): void => {
      if (isSettled) return;
      const cause = error instanceof ProxyError ? error.cause : error;
      if (cause instanceof Error && /^E[MN]FILE$/.test(errorCode(cause))) reject(cause);
      if (error instanceof ProxyError) session.tunnelRefusal ??= error.status;
      if (line?.isHttp2) session.avoidsHttp2 = true;
      breakOff(failureOfError(error, { isConnected: line !== undefined }));
    };
    const cancelTimeout = clock.after(timeoutMs, () =>
      breakOff(failure('timeout', { unreachable: !line, fault: 'unclear' })),
    );

    const takeHead = ({ statusCode: status = 0, headers }: IncomingMessage): void => {
      const origin = { mayBeProxy: isRelayed(target, way), tunnelRefusal: session.tunnelRefusal };
      head = { status, headers, refusal: failureOfStatus(status, headers, origin) };
      session.keepCookies(url, headers['set-cookie']);
      if (isRedirect(head) || isStreamOrFile(headers['content-type'])) finish(false);
    };
    const takeChunk = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LARGEST_PAGE_BYTES) finish(false);
    };
    const send = (opened: OpenLine): void => {
      if (isSettled) return;
      line = opened;
      stream = line.client.get(target, session.cookiesFor(url));
      // got listens for one error only, and a hang-up can bring a second.
      stream.once('request', (request: ClientRequest) => request.on('error', () => undefined));
      stream.once('response', takeHead).on('data', takeChunk).on('error', fail);
      stream.once('end', () =>
        opened.client.wasReset() ? fail(new Error('The stream was reset')) : finish(true),
      );
    };
    session.connect(target, way).then(send).catch(fail);
  });
}
