import { Actor } from 'apify';
import { gotScraping } from 'got-scraping';
import { errorCode } from '../shared/error-code.js';
import {
  createLookup,
  createResolver,
  type LookupOptions,
  PRIVATE_ADDRESS_CODE,
} from '../shared/network/lookup.js';
import { isPrivateHost } from '../shared/network/private-address.js';

const RECORD_PATH = /^\/v2\/key-value-stores\/([^/]+)\/records\/([^/]+)$/;
const SILENCE_MS = 60_000;
const PRIVATE = 'its link leads to a private network. Upload the file instead.';

async function* uploadedFile(url: URL, storeId: string, key: string): AsyncGenerator<Uint8Array> {
  const signature = url.searchParams.get('signature') ?? undefined;
  const record = await Actor.apifyClient.keyValueStore(storeId).getRecord(key, { stream: true, signature });
  if (!record) throw new Error('the upload is gone. Upload it again.');
  yield* record.value as AsyncIterable<Uint8Array>;
}

async function* download(url: URL, options: LookupOptions): AsyncGenerator<Uint8Array> {
  const refusePrivateHost = (request: { url?: URL | string }): void => {
    // A lookup never sees an IP address that is written into a URL.
    if (!options.allowPrivate && isPrivateHost(new URL(request.url ?? url).hostname))
      throw new Error(PRIVATE);
  };
  const stream = gotScraping.stream(url, {
    // These two probe the host on a connection that no guard sees.
    useHeaderGenerator: false,
    http2: false,
    https: { rejectUnauthorized: true },
    timeout: { request: undefined, connect: SILENCE_MS, socket: SILENCE_MS },
    dnsLookup: createLookup(createResolver(options.dnsServer), options),
    hooks: { beforeRequest: [refusePrivateHost] },
  });
  stream.once('response', ({ statusCode }: { statusCode: number }) => {
    if (statusCode !== 200)
      stream.destroy(new Error(`its link answers with HTTP ${statusCode}. Check that anyone may open it.`));
  });
  try {
    yield* stream;
  } catch (error) {
    throw errorCode(error) === PRIVATE_ADDRESS_CODE ? new Error(PRIVATE) : error;
  }
}

/** The bytes behind a link. An upload is a link to the platform's API, and only that is sent the run's token. */
export function linkedFile(url: URL, options: LookupOptions): AsyncIterable<Uint8Array> {
  const [, storeId, key] = RECORD_PATH.exec(url.pathname) ?? [];
  const isUpload = Actor.isAtHome() && url.origin === new URL(Actor.apifyClient.publicBaseUrl).origin;
  return isUpload && storeId && key ? uploadedFile(url, storeId, key) : download(url, options);
}
