import { randomUUID } from 'node:crypto';
import { log as crawleeLog, LogLevel } from '@crawlee/core';
import type { PlaywrightCrawler, PlaywrightCrawlingContext } from '@crawlee/playwright';
import type { BrowserContext, Page } from 'playwright';
import { type ChromiumOptions, launchChromium } from '../../shared/browser/launch-chromium.js';
import { loadPlaywrightCrawler } from '../../shared/browser/load-playwright-crawler.js';
import { persistentLauncher } from '../../shared/browser/persistent-launcher.js';
import { isolatedConfig } from '../../shared/crawlee/isolated-config.js';
import { leaveSigintAlone } from '../../shared/crawlee/sigint.js';
import { errorLine } from '../../shared/error-code.js';
import type { Options } from '../options.js';
import { type PageReading, readPage } from '../page/read-page.js';
import { scroll } from './pacing.js';

/** What came of opening a URL. Without an answer, `status` is 0 and `failure` says why. */
export interface Visit {
  status: number;
  url: string;
  reading?: PageReading;
  failure?: string;
}

interface OpenVisit {
  status: number;
  resolve(visit: Visit): void;
  reject(error: unknown): void;
}

/** For adverts and late scripts, which are not worth waiting longer for. */
const SETTLE_MS = 5000;
const SOME_DAY = 1e6;

class Crawler extends loadPlaywrightCrawler().PlaywrightCrawler {
  protected override async _init(): Promise<void> {
    await super._init();
    leaveSigintAlone(this.autoscaledPool);
  }
}

async function readAfter(page: Page, state: 'load' | 'networkidle'): Promise<PageReading> {
  await page.waitForLoadState(state, { timeout: SETTLE_MS }).catch(() => undefined);
  return readPage(await page.content(), page.url());
}

/**
 * A PlaywrightCrawler on a persistent profile, fed one URL at a time. It makes no retries of its own:
 * Crawlee's have no backoff, and whether to retry can depend on how other pages answer.
 */
export class MarketplaceBrowser {
  private readonly crawler: PlaywrightCrawler;
  private readonly open = new Map<string, OpenVisit>();
  private running: Promise<unknown> | undefined;
  private context: Promise<BrowserContext> | undefined;

  constructor(
    profile: string,
    launch: ChromiumOptions,
    private readonly options: Options,
  ) {
    this.crawler = new Crawler(
      {
        launchContext: {
          launcher: persistentLauncher(() => this.watchLaunch(launchChromium(profile, launch))),
          userDataDir: profile,
        },
        // One profile takes one browser, and its cookies belong with one fingerprint.
        browserPoolOptions: {
          useFingerprints: false,
          retireBrowserAfterPageCount: SOME_DAY,
          retireInactiveBrowserAfterSecs: SOME_DAY,
          operationTimeoutSecs: 60,
        },
        useSessionPool: false,
        persistCookiesPerSession: false,
        keepAlive: true,
        maxConcurrency: 1,
        maxRequestRetries: 0,
        maxSessionRotations: 0,
        navigationTimeoutSecs: options.pageTimeout,
        requestHandlerTimeoutSecs:
          options.pageTimeout + (3 * SETTLE_MS) / 1000 + 5 * options.scrollPause.most,
        log: crawleeLog.child({ level: LogLevel.OFF }),
        preNavigationHooks: [
          (context, gotoOptions) => {
            Object.assign(gotoOptions, { waitUntil: 'domcontentloaded' });
            this.watchStatus(context);
          },
        ],
        requestHandler: (context) => this.read(context),
        failedRequestHandler: ({ request }, error) => {
          const visit = this.open.get(request.uniqueKey);
          visit?.resolve({
            status: visit.status,
            url: request.url,
            failure: errorLine(error).replace(/^page\.\w+: | at http\S+$/g, ''),
          });
        },
      },
      isolatedConfig(),
    );
  }

  /** Rejects only if the browser cannot run at all. */
  async visit(url: string): Promise<Visit> {
    const uniqueKey = randomUUID();
    const queue = await this.crawler.getRequestQueue();
    return new Promise<Visit>((resolve, reject) => {
      this.open.set(uniqueKey, { status: 0, resolve, reject });
      queue.addRequest({ url, uniqueKey }).then(() => this.wake(), reject);
    }).finally(() => this.open.delete(uniqueKey));
  }

  /** The context goes first: only the first call to close it waits for the cookies to be written. */
  async close(): Promise<void> {
    await (await this.context)?.close();
    await this.crawler.autoscaledPool?.abort();
  }

  private async wake(): Promise<void> {
    this.running ??= this.crawler.run().catch((error) => this.fail(error));
    await this.crawler.autoscaledPool?.notify();
  }

  private fail(error: unknown): void {
    for (const visit of this.open.values()) visit.reject(error);
  }

  private watchLaunch(context: Promise<BrowserContext>): Promise<BrowserContext> {
    this.context = context;
    context.then(
      // Crawlee does not notice that a persistent browser has died, and would go on asking it for pages.
      (opened) => opened.once('close', () => this.crawler.browserPool.retireAllBrowsers()),
      (error) =>
        this.fail(
          new Error(
            `The browser did not start: ${errorLine(error)}. Try --reset-profile, or another --browser-path.`,
          ),
        ),
    );
    return context;
  }

  /** Follows reloads, and sees the status of an empty error page, for which Chromium fails the navigation. */
  private watchStatus({ page, request }: PlaywrightCrawlingContext): void {
    page.on('response', (response) => {
      const visit = this.open.get(request.uniqueKey);
      if (visit && response.request().isNavigationRequest() && response.frame() === page.mainFrame())
        visit.status = response.status();
    });
  }

  private async read({ page, request }: PlaywrightCrawlingContext): Promise<void> {
    await scroll(page, this.options.scrollPause);
    let reading = await readAfter(page, 'load');
    // A page may draw itself late, and some bot checks let a real browser through by themselves.
    if (reading.kind === 'other' || reading.kind === 'bot_challenge')
      reading = await readAfter(page, 'networkidle');
    const visit = this.open.get(request.uniqueKey);
    visit?.resolve({ status: visit.status, url: page.url(), reading });
  }
}
