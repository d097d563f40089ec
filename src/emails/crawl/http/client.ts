import { request } from 'node:http';
import { request as requestSecurely } from 'node:https';
import { gotScraping, type Options } from 'got-scraping';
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
        secureContext: sharedSecureContext(),
        secureEndpoint: isSecure,
      }),
    );
  };
}

export const client = gotScraping.extend({
  // These two cost half the speed, and probe the host on a connection that no guard sees.
  useHeaderGenerator: false,
  http2: false,
  // Each hop goes back to the levels, which check it before it is requested.
  followRedirect: false,
  timeout: { request: undefined },
  headers: BROWSER_HEADERS,
  hooks: { beforeRequest: [sendWithNodeOptions] },
});
