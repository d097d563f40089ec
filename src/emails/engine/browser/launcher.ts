import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { BrowserContext, BrowserType, Page } from 'playwright';
import { presentAsItself } from '../../../shared/browser/identity.js';
import { launchChromium } from '../../../shared/browser/launch-chromium.js';
import { dismissingDialogs, persistentLauncher } from '../../../shared/browser/persistent-launcher.js';
import { unlessAborted } from '../../../shared/unless-aborted.js';
import { SCREEN } from './screen.js';

const LEAN_FLAGS = [
  '--blink-settings=imagesEnabled=false',
  '--disable-remote-fonts',
  '--disable-gpu',
  '--disable-software-rasterizer',
  `--window-size=${SCREEN.width},${SCREEN.height}`,
  '--autoplay-policy=user-gesture-required',
  '--disk-cache-size=100000000',
  '--js-flags=--max-old-space-size=512',
];

const TAB_OPTIONS = {
  viewport: null,
  ignoreHTTPSErrors: true,
  acceptDownloads: false,
  serviceWorkers: 'block',
} as const;

export interface LaunchPlace {
  executablePath: string;
  proxyUrl: string;
  /** Everything that Chromium writes goes here. */
  folder: string;
}

function start({ executablePath, proxyUrl, folder }: LaunchPlace, profile: string): Promise<BrowserContext> {
  return launchChromium(profile, {
    executablePath,
    guardUrl: proxyUrl,
    args: LEAN_FLAGS,
    env: { TMPDIR: folder },
    artifactsDir: folder,
    ...TAB_OPTIONS,
  });
}

/** A tab with cookies, storage and a cache of its own, as in a private window. They go when it closes. */
async function openPrivateTab(profile: BrowserContext): Promise<Page> {
  const context = await profile.browser()?.newContext(TAB_OPTIONS);
  if (!context) throw new Error('The browser is gone');
  const page = await dismissingDialogs(context).newPage();
  return page.once('close', () => void context.close().catch(() => undefined));
}

/** Starts each Chromium behind the guard, in a profile of its own, and knows when it has gone. */
export class Launcher {
  private readonly launches = new Set<Promise<BrowserContext>>();
  private readonly deaths = new WeakMap<Page, AbortSignal>();
  private closing?: Promise<unknown>;

  constructor(private readonly place: LaunchPlace) {}

  asBrowserType(): BrowserType {
    return persistentLauncher(() => this.launch());
  }

  /** Aborts when the page's browser has gone. */
  deathOf(page: Page): AbortSignal {
    return this.deaths.get(page) ?? AbortSignal.abort();
  }

  /**
   * Closes every browser, also one that is still starting, which Crawlee's pool would miss. Every call waits
   * for the first: Playwright answers a second one at once, while Chromium is still writing to its profile.
   */
  async close(): Promise<void> {
    this.closing ??= Promise.allSettled([...this.launches].map(async (launch) => (await launch).close()));
    await this.closing;
  }

  private async launch(): Promise<BrowserContext> {
    if (this.closing) throw new Error('The crawl is over');
    const profile = join(this.place.folder, randomUUID());
    const launch = start(this.place, profile);
    this.launches.add(launch);
    const context = await launch;

    const death = new AbortController();
    setMaxListeners(0, death.signal);
    context.once('close', () => {
      death.abort(new Error('The browser is gone'));
      this.launches.delete(launch);
      rm(profile, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined);
    });
    // The tab that Chromium starts with has the profile to itself.
    const unused = context.pages().slice(0, 1);
    const open = async (): Promise<Page> => {
      const page = unused.pop() ?? (await openPrivateTab(context));
      this.deaths.set(page, death.signal);
      return presentAsItself(page);
    };
    context.newPage = () => unlessAborted(open(), death.signal);
    return context;
  }
}
