import type { IncomingHttpHeaders } from 'node:http';
import { errorCode } from '../../../shared/error-code.js';
import { type Failure, failure } from '../../search/visit.js';
import { ProxyError } from './connection.js';

const TLS_FAULT = /^(EPROTO|ERR_SSL|ERR_TLS|ERR_OSSL)/;
const GARBLED = /^(HPE_|Z_|ERR_(BROTLI|_ERROR|INVALID))/;

const ABOUT_THE_ACCOUNT = [401, 402, 407, 429];
const TARGET_FORBIDDEN = [403, 451];
/** Apify's proxy, and others built on its library. */
const NO_SUCH_NAME = 593;
const isBadGateway = (status: number): boolean => status === 502 || status === 504 || status >= 590;

/** What a proxy means by a status of its own. */
function failureOfProxy(status: number | undefined): Failure {
  if (status === undefined || ABOUT_THE_ACCOUNT.includes(status))
    return failure('proxy_error', { fault: 'ours' });
  if (TARGET_FORBIDDEN.includes(status)) return failure('proxy_error', { unreachable: true, fault: 'ours' });
  const reason = status === NO_SUCH_NAME ? 'dns_not_found' : 'connection_failed';
  return failure(reason, { unreachable: true, fault: 'unclear' });
}

/** Names a request that got no complete answer. `isConnected` once the tunnel and the handshake are done. */
export function failureOfError(error: unknown, { isConnected }: { isConnected: boolean }): Failure {
  if (error instanceof ProxyError) return failureOfProxy(error.status);
  const code = errorCode(error);
  if (GARBLED.test(code) && isConnected) return failure('bad_response');
  if (TLS_FAULT.test(code)) return failure('tls_error', { unreachable: true, fault: 'unclear' });
  return failure(isConnected ? 'connection_reset' : 'connection_failed', {
    unreachable: !isConnected,
    fault: 'unclear',
  });
}

function retryAfterMs(header = ''): number | undefined {
  const delayMs = /^\s*\d+\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return delayMs > 0 ? delayMs : undefined;
}

/** True for a status that a proxy gives in a site's place. Over plain HTTP the two look alike. */
export function mayBeFromProxy(status: number): boolean {
  return status >= 500 || status === 408 || [...ABOUT_THE_ACCOUNT, ...TARGET_FORBIDDEN].includes(status);
}

/** Names a status that brings no page. Undefined for success. */
export function failureOfStatus(
  status: number,
  headers: IncomingHttpHeaders,
  { mayBeProxy, tunnelRefusal }: { mayBeProxy: boolean; tunnelRefusal: number | undefined },
): Failure | undefined {
  if (status >= 200 && status < 300) return undefined;
  if (status < 100 || status > 999) return failure('bad_response');
  const isUnclear = mayBeProxy && mayBeFromProxy(status);
  if (isUnclear && (status === 407 || status === tunnelRefusal || isBadGateway(status)))
    return failureOfProxy(status);
  return failure(`http_${status}`, {
    retryAfterMs: retryAfterMs(headers['retry-after']),
    server: String(headers.server),
    ...(isUnclear && { fault: 'unclear' }),
  });
}
