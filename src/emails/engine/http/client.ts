import { request } from 'node:http';
import { request as requestSecurely } from 'node:https';
import { got, hooks, type Options } from 'got-scraping';
import { BROWSER_HEADERS } from '../user-agent.js';
import { sharedSecureContext } from './tls.js';

/** Node stops at 16 KB, which a site's cookies and security policy can pass. */
const LARGEST_HEADERS_BYTES = 256 * 1024;

/** Adds the options of Node's that got does not pass on. */
function sendWithNodeOptions(options: Pick<Options, 'request'>): void {
  options.request = (url, requestOptions) => {
    const isSecure = url.protocol === 'https:';
    return (isSecure ? requestSecurely : request)(
      url,
      Object.assign(requestOptions, {
        maxHeaderSize: LARGEST_HEADERS_BYTES,
        insecureHTTPParser: true,
        requestOCSP: true,
        secureContext: sharedSecureContext(),
        secureEndpoint: isSecure,
      }),
    );
  };
}

/**
 * Of got-scraping's hooks, only the one that forgives bad compression. Its header generator and HTTP/2 cost
 * half the speed, and probe the host on a connection that no guard sees.
 */
export const client = got.extend({
  handlers: [hooks.fixDecompress],
  // Each hop goes back to the levels, which check it before it is requested, and do the retrying.
  followRedirect: false,
  throwHttpErrors: false,
  retry: { limit: 0 },
  // A bad certificate is a warning on the row.
  https: { rejectUnauthorized: false },
  headers: BROWSER_HEADERS,
  hooks: { beforeRequest: [sendWithNodeOptions] },
});
