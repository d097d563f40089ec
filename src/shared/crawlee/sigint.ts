import type { AutoscaledPool } from '@crawlee/core';

/**
 * Crawlee takes SIGINT for itself: `run()` then resolves as if the crawl had finished, and a host program no
 * longer ends on Ctrl-C. It adds its listener just before it runs the pool, which is where this takes it
 * off again. Call it from a crawler's `_init`, after `super._init()`.
 */
export function leaveSigintAlone(pool: AutoscaledPool | undefined): void {
  if (!pool) return;
  const run = pool.run.bind(pool);
  pool.run = (): Promise<void> => {
    const added = process.listeners('SIGINT').findLast(({ name }) => name === 'sigintHandler');
    if (added) process.off('SIGINT', added);
    return run();
  };
}
