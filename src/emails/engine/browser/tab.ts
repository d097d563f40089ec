import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Frame, Page, Request } from 'playwright';
import { unlessAborted } from '../../../shared/unless-aborted.js';
import { LARGEST_PAGE_BYTES } from '../http/download.js';
import { drawAsThumbnail } from './screen.js';
import { nextSnapshot, type Snapshot, snapshotSchema } from './snapshot.js';

const BLANK = 'about:blank';
const CLEARING_TIMEOUT_MS = 3000;
const RETRY_MS = 20;
/** The time that a page gets to act on what has just arrived. */
const SETTLING_MS = 500;
const MAY_BRING_CONTENT = ['script', 'xhr', 'fetch'];

/** A browser tab that serves one page after another. It looks, and never clicks or types. */
export class Tab {
  /** The last URL that the tab itself asked for, and the status that it got. */
  lastRequest: { url: string; status?: number; sent?: Request } = { url: '' };
  private lastLoadedMs = -Infinity;
  private hasOpenedPopup = false;
  private readonly loading = new Set<Request>();
  private readonly ending = new AbortController();

  private constructor(
    readonly page: Page,
    private readonly devtools: CDPSession,
    private readonly frameId: string,
    private readonly browserDeath: AbortSignal,
  ) {
    browserDeath.addEventListener('abort', this.abandon);
    page.on('crash', this.abandon).on('close', this.abandon);
    page.on('popup', (popup) => {
      this.hasOpenedPopup = true;
      popup.close().catch(() => undefined);
    });
    const forget = (request: Request): void => {
      if (this.loading.delete(request)) this.lastLoadedMs = performance.now();
    };
    page.on('requestfinished', forget).on('requestfailed', forget);
    page.on('request', (request) => {
      if (MAY_BRING_CONTENT.includes(request.resourceType())) this.loading.add(request);
      if (!request.isNavigationRequest() || request.frame() !== page.mainFrame()) return;
      this.lastRequest = { url: request.url(), sent: request };
    });
    page.on('response', (response) => {
      if (response.request().isNavigationRequest() && response.url() === this.lastRequest.url) {
        this.lastRequest.status = response.status();
      }
    });
  }

  static async prepare(page: Page, browserDeath: AbortSignal): Promise<Tab> {
    const devtools = await page.context().newCDPSession(page);
    // Launch flags turn images and fonts off. Only media is intercepted, since interception slows each request.
    devtools.on('Fetch.requestPaused', ({ requestId }) => {
      devtools
        .send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' })
        .catch(() => undefined);
    });
    await devtools.send('Fetch.enable', { patterns: [{ resourceType: 'Media' }, { resourceType: 'Image' }] });
    await drawAsThumbnail(devtools);
    const { frameTree } = await devtools.send('Page.getFrameTree');
    return new Tab(page, devtools, frameTree.frame.id, browserDeath);
  }

  get isGone(): boolean {
    return this.ending.signal.aborted;
  }

  /** True while a script, or data that a script asked for, is on its way or has only just arrived. */
  get isLoading(): boolean {
    return this.loading.size > 0 || performance.now() - this.lastLoadedMs < SETTLING_MS;
  }

  async open(url: string): Promise<void> {
    this.loading.clear();
    this.lastRequest = { url };
    await unlessAborted(this.visit(url), this.ending.signal);
  }

  /** Throws if the page navigates meanwhile. */
  snapshot(watchMs: number, knownHints: string): Promise<Snapshot> {
    return unlessAborted(this.callInPage(watchMs, knownHints), this.ending.signal);
  }

  /** Stops the page's scripts. False if the tab is of no more use. */
  async clear(): Promise<boolean> {
    // A popup can steer the tab that opened it.
    if (this.hasOpenedPopup) return false;
    const timer = setTimeout(this.abandon, CLEARING_TIMEOUT_MS);
    try {
      await unlessAborted(this.leave(), this.ending.signal);
      return true;
    } catch {
      return false;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Gives the tab up, which ends whatever waits on it. */
  readonly abandon = (): void => {
    this.browserDeath.removeEventListener('abort', this.abandon);
    this.ending.abort();
  };

  private async visit(url: string): Promise<void> {
    await this.navigate(url, () => true);
    await this.lastRequest.sent?.response();
  }

  private async leave(): Promise<void> {
    await this.navigate(BLANK, (shown) => shown === BLANK);
    await this.forgetHistory();
  }

  /** Or the next page could go back to this site's. Chromium refuses for a moment after a navigation. */
  private async forgetHistory(): Promise<void> {
    while (!this.isGone) {
      try {
        await this.devtools.send('Page.resetNavigationHistory');
        return;
      } catch {
        await sleep(RETRY_MS);
      }
    }
  }

  /** Goes as if by a link. `page.goto` goes as if by the address bar, which starts a new process each time. */
  private async navigate(url: string, isThere: (shownUrl: string) => boolean): Promise<void> {
    let arrive = (): void => undefined;
    const arrival = new Promise<void>((resolve) => (arrive = resolve));
    const onNavigated = (frame: Frame): void => {
      if (frame === this.page.mainFrame() && isThere(frame.url())) arrive();
    };
    this.page.on('framenavigated', onNavigated);
    try {
      const { errorText } = await this.devtools.send('Page.navigate', { url, transitionType: 'link' });
      if (errorText) throw new Error(errorText);
      await arrival;
    } finally {
      this.page.off('framenavigated', onNavigated);
    }
  }

  /** In a world of its own, where the page's scripts cannot redefine what it calls. */
  private async callInPage(watchMs: number, knownHints: string): Promise<Snapshot> {
    const world = await this.devtools.send('Page.createIsolatedWorld', {
      frameId: this.frameId,
      worldName: 'leadsieve',
    });
    const { result } = await this.devtools.send('Runtime.callFunctionOn', {
      functionDeclaration: nextSnapshot.toString(),
      arguments: [watchMs, knownHints, LARGEST_PAGE_BYTES].map((value) => ({ value })),
      executionContextId: world.executionContextId,
      awaitPromise: true,
      returnByValue: true,
    });
    return snapshotSchema.parse(result.value);
  }
}
