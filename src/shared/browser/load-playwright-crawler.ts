import { createRequire } from 'node:module';
import type * as CrawleePlaywright from '@crawlee/playwright';
import type * as ProxyChain from 'proxy-chain';
import { loadCrawleeCore } from '../crawlee/load.js';

/**
 * Loads `@crawlee/playwright`. Loading it starts a forward proxy, with no password, on every interface.
 * That proxy is kept from listening at all, so each launch must name a `proxy` of its own, or drop the
 * one that Crawlee fills in. The load is synchronous, so nothing else sees the patch.
 */
export function loadPlaywrightCrawler(): typeof CrawleePlaywright {
  loadCrawleeCore();
  const require = createRequire(import.meta.url);
  const browserPool = createRequire(require.resolve('@crawlee/playwright')).resolve('@crawlee/browser-pool');
  const { Server } = createRequire(browserPool)('proxy-chain') as typeof ProxyChain;
  const listen: unknown = Reflect.get(Server.prototype, 'listen');
  Server.prototype.listen = (): Promise<void> => Promise.resolve();
  try {
    return require('@crawlee/playwright') as typeof CrawleePlaywright;
  } finally {
    Reflect.set(Server.prototype, 'listen', listen);
  }
}
