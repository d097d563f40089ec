import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Log } from '@apify/log';
import { errorLine } from '../../shared/error-code.js';
import { ProcessLock } from '../../shared/process-lock.js';
import { unlessAborted } from '../../shared/unless-aborted.js';
import { UsageError } from '../../shared/usage-error.js';
import type { Options } from '../options.js';
import { isLoopback } from '../sources/addresses.js';
import { Visitor } from './visitor.js';
import { endsWithin, Watchdog } from './watchdog.js';

export interface Surroundings {
  options: Options;
  log: Log;
  signal: AbortSignal;
}

export interface Session {
  visitor: Visitor;
  watchdog: Watchdog;
}

/** Holds the folder of the profile and the checkpoints for the length of `use`. */
export async function withFolder<Result>(
  { storageDir }: Options,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = resolve(storageDir, 'listings');
  const refuse = ({ pid }: { pid: number }): UsageError =>
    new UsageError(
      `Process ${pid} is using the browser profile in ${folder}. Wait for it, or choose another --storage-dir.`,
    );
  const lock = await ProcessLock.acquire(resolve(folder, 'lock'), refuse).catch((error: unknown) => {
    throw error instanceof UsageError
      ? error
      : new UsageError(`Cannot write to ${folder}: ${errorLine(error)}. Choose another --storage-dir.`);
  });
  try {
    return await use(folder);
  } finally {
    await lock.release();
  }
}

/** Runs `use` with a browser, under the watchdog. However it ends, closing takes a bounded time. */
export async function withSession<Result>(
  folder: string,
  urls: readonly string[],
  { options, log, signal }: Surroundings,
  use: (session: Session) => Promise<Result>,
): Promise<Result> {
  // Crawlee and Playwright take a second or two to load, and a refusal need not wait for them.
  const { launchOptions, startRelay } = await import('./launch.js');
  const { MarketplaceBrowser } = await import('./browser.js');
  const isLoopbackOnly = urls.every((url) => isLoopback(new URL(url)));
  const launch = await launchOptions(options, isLoopbackOnly);
  const profile = resolve(folder, 'browser-profile');
  if (options.resetProfile) {
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    log.info('[browser] removed the old profile');
  }
  const relay = options.proxy ? await startRelay(options.proxy, isLoopbackOnly) : undefined;
  const browser = new MarketplaceBrowser(profile, { ...launch, guardUrl: relay?.url }, options);
  const watchdog = new Watchdog(options.stallTimeout, signal);
  const visitor = new Visitor(
    (url) => unlessAborted(browser.visit(url), watchdog.signal),
    options,
    log,
    watchdog.signal,
  );
  try {
    return await unlessAborted(use({ visitor, watchdog }), watchdog.signal);
  } finally {
    watchdog.stop();
    const hasClosed = await endsWithin(options.closeTimeout, browser.close());
    // Playwright kills what is left of it when this process exits.
    if (!hasClosed) log.warning(`[browser] did not close within ${options.closeTimeout} s`);
    await relay?.close();
  }
}
