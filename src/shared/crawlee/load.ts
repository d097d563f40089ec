import { createRequire } from 'node:module';
import type * as CrawleeCheerio from '@crawlee/cheerio';
import type * as CrawleeCore from '@crawlee/core';

const require = createRequire(import.meta.url);

/** The copy of a package that Crawlee's core gets, by the chain of packages that leads to it. */
function requireThrough(...chain: string[]): unknown {
  return require(chain.reduce((from, name) => createRequire(from).resolve(name), import.meta.url));
}

/**
 * Loads Crawlee when it is first needed, since that takes a third of a second. Its file locks, which nothing
 * here uses, hook 18 signals as they load and would cut off a host program's own handlers. The hooks go again.
 */
export function loadCrawleeCore(): typeof CrawleeCore {
  const listeners = process.listenerCount('SIGTERM');
  const core = require('@crawlee/core') as typeof CrawleeCore;
  if (process.listenerCount('SIGTERM') > listeners) {
    const hooks = requireThrough(
      '@crawlee/core',
      '@crawlee/memory-storage',
      'proper-lockfile',
      'signal-exit',
    );
    (hooks as { unload(): void }).unload();
  }
  return core;
}

export function loadCheerioCrawler(): typeof CrawleeCheerio {
  loadCrawleeCore();
  return require('@crawlee/cheerio') as typeof CrawleeCheerio;
}
