import { once, setMaxListeners } from 'node:events';
import type { Log } from '@apify/log';
import { createLookup, createResolver } from '../../shared/network/lookup.js';
import { ScratchFolder } from '../../shared/scratch-folder.js';
import type { CrawlOptions } from '../options.js';
import { Gate } from '../site/gate.js';
import { AttentiveClock } from './attentive-clock.js';
import { browserPace } from './browser-pace.js';
import { capacityFor, type Machine } from './capacity.js';
import type { CrawlTools } from './crawl-tools.js';
import type { Dispatcher } from './dispatcher.js';
import { PageReader } from './page-reader.js';
import { Proxies } from './proxies.js';
import type { CrawlEnd, Work } from './work.js';

export interface CrawlContext {
  options: CrawlOptions;
  log: Log;
  signal?: AbortSignal;
  /** What the crawl may use, where that is less than this machine has. */
  machine?: Machine;
}

/** Takes each site through the levels. On an abort or a fault of the machine it drops the sites in flight, and throws. */
export async function crawl(work: Work, { options, log, signal, machine }: CrawlContext): Promise<CrawlEnd> {
  signal?.throwIfAborted();
  const capacity = capacityFor(options, machine);
  const resolver = createResolver(options.dnsServer);
  const ending = new AbortController();
  const halt = (reason?: unknown): void => ending.abort(reason);
  const tools: CrawlTools = {
    options,
    capacity,
    log,
    halt,
    signal: ending.signal,
    clock: new AttentiveClock(),
    browserClock: new AttentiveClock(options.browser ? browserPace() : undefined),
    gate: new Gate(options),
    lookup: createLookup(resolver, options),
    proxies: new Proxies(options.proxy),
    reader: new PageReader(capacity.parseThreads),
  };
  setMaxListeners(0, ending.signal);
  const halted = once(ending.signal, 'abort').then((): never => {
    throw ending.signal.reason;
  });
  const passOn = (): void => halt(signal?.reason);
  if (signal?.aborted) passOn();
  signal?.addEventListener('abort', passOn);
  log.debug('Capacity', capacity);

  let dispatcher: Dispatcher | undefined;
  const dispatch = async (): Promise<CrawlEnd> => {
    await tools.reader.prepare(work.size);
    const { Dispatcher } = await import('./dispatcher.js');
    tools.signal.throwIfAborted();
    dispatcher = new Dispatcher(work, tools);
    return dispatcher.run();
  };
  try {
    return await Promise.race([dispatch(), halted]);
  } finally {
    halt();
    signal?.removeEventListener('abort', passOn);
    resolver.cancel();
    await dispatcher?.stopped();
    await tools.reader.close();
    tools.clock.stop();
    tools.browserClock.stop();
    await ScratchFolder.sweep();
  }
}
