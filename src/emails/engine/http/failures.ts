import { errorCode, errorLine } from '../../../shared/error-code.js';
import { PRIVATE_ADDRESS_CODE } from '../../../shared/network/lookup.js';
import { type Failure, failure } from '../../search/visit.js';

export interface Circumstances {
  /** The connection, with its tunnel and handshake, had been made. */
  isConnected: boolean;
  hasProxy: boolean;
}

const TLS_FAULT = /^(EPROTO|ERR_SSL|ERR_TLS|ERR_OSSL)/;
const GARBLED = /^(HPE_|Z_|ERR_(BROTLI|_ERROR|INVALID))/;
const SOCKS_PROXY_FAULT = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|Authentication failed|no accepted auth/i;

function syscallOf(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined;
  if (cause instanceof AggregateError) return 'connect';
  return cause instanceof Error && 'syscall' in cause ? String(cause.syscall) : '';
}

/** Names a request that got no complete answer. */
export function failureOfError(error: unknown, { isConnected, hasProxy }: Circumstances): Failure {
  const code = errorCode(error);
  const syscall = syscallOf(error);
  const isLookup = /^(query|getaddrinfo)/.test(syscall);
  if (code === PRIVATE_ADDRESS_CODE) return failure('private_address');
  // With a proxy, it is the only name that is looked up and the only server that is connected to.
  if (
    hasProxy &&
    !isConnected &&
    (isLookup || syscall === 'connect' || SOCKS_PROXY_FAULT.test(errorLine(error)))
  ) {
    return failure('proxy_error');
  }
  if (code === 'ENOTFOUND' || code === 'ENODATA' || code === 'EBADNAME')
    return failure('dns_not_found', { unreachable: true });
  if (isLookup) return failure('dns_error', { unreachable: true });
  if (TLS_FAULT.test(code)) return failure('tls_error', { unreachable: true });
  if (!isConnected) return failure('connection_failed', { unreachable: true });
  return failure(GARBLED.test(code) ? 'bad_response' : 'connection_reset');
}

/** Names a proxy's refusal to open a tunnel. */
export function failureOfTunnel(status: number): Failure {
  const isAboutTheAccount = [401, 402, 407, 429].includes(status);
  return isAboutTheAccount ? failure('proxy_error') : failure('connection_failed', { unreachable: true });
}

function retryAfterMs(header = ''): number | undefined {
  const delayMs = /^\s*\d+\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return delayMs > 0 ? delayMs : undefined;
}

/** Names an error status. Over plain HTTP, a proxy's own answers look like the site's. */
export function failureOfStatus(
  status: number,
  retryAfter: string | undefined,
  mayBeFromProxy: boolean,
): Failure {
  if (mayBeFromProxy && status === 407) return failure('proxy_error');
  if (mayBeFromProxy && (status === 502 || status === 504 || status >= 590)) {
    return failure('connection_failed', { unreachable: true });
  }
  return failure(`http_${status}`, { retryAfterMs: retryAfterMs(retryAfter) });
}
