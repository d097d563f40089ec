import { constants } from 'node:crypto';
import { createSecureContext, type SecureContext } from 'node:tls';

/** In Chrome's order, since bot filters know Node's. */
const CIPHERS = [
  'TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256',
  'ECDHE-ECDSA-AES128-GCM-SHA256:ECDHE-RSA-AES128-GCM-SHA256',
  'ECDHE-ECDSA-AES256-GCM-SHA384:ECDHE-RSA-AES256-GCM-SHA384',
  'ECDHE-ECDSA-CHACHA20-POLY1305:ECDHE-RSA-CHACHA20-POLY1305',
  'ECDHE-RSA-AES128-SHA:ECDHE-RSA-AES256-SHA',
  'AES128-GCM-SHA256:AES256-GCM-SHA384:AES128-SHA:AES256-SHA',
  '@SECLEVEL=0',
].join(':');

let context: SecureContext | undefined;

/**
 * One context for all connections: making one costs as much as a handshake. It accepts the old servers
 * that small businesses still have, since nothing secret is sent.
 */
export function sharedSecureContext(): SecureContext {
  context ??= createSecureContext({
    ciphers: CIPHERS,
    // Chrome's list. With OpenSSL's longer one, starting a handshake takes five times as long.
    ecdhCurve: 'X25519:P-256:P-384',
    minVersion: 'TLSv1',
    secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT,
  });
  return context;
}
