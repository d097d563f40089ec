import { devNull, totalmem } from 'node:os';
import { Configuration, EventManager } from '@crawlee/core';

/** Crawlee's own event manager starts `ps` every second, to feed an autoscaler that is switched off here. */
class QuietEvents extends EventManager {}

/**
 * A configuration for one crawler alone. The global one would purge and share `./storage`, and would tie
 * two crawls in one process together.
 */
export function isolatedConfig(): Configuration {
  const config = new Configuration({
    persistStorage: false,
    purgeOnStart: false,
    memoryMbytes: Math.ceil(totalmem() / 2 ** 20),
    storageClientOptions: { persistStorage: false, writeMetadata: false, localDataDirectory: devNull },
  });
  config.useEventManager(new QuietEvents(config));
  return config;
}
