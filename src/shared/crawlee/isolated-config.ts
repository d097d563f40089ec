import { devNull, totalmem } from 'node:os';
import type { Configuration } from '@crawlee/core';
import { loadCrawleeCore } from './load.js';

/**
 * A configuration for one crawler alone. The global one would purge and share `./storage`, and would tie
 * two crawls in one process together.
 */
export function isolatedConfig(): Configuration {
  const { Configuration, EventManager } = loadCrawleeCore();
  const config = new Configuration({
    persistStorage: false,
    purgeOnStart: false,
    memoryMbytes: Math.ceil(totalmem() / 2 ** 20),
    storageClientOptions: { persistStorage: false, writeMetadata: false, localDataDirectory: devNull },
  });
  // Crawlee's own event manager starts `ps` every second, to feed an autoscaler that is switched off here.
  config.useEventManager(new (class extends EventManager {})(config));
  return config;
}
