import type { CDPSession, Page } from 'playwright';
import { LARGEST_PAGE_BYTES } from '../http/download.js';
import { nextSnapshot, type Snapshot, snapshotSchema } from './snapshot.js';

const CLEARING_TIMEOUT_MS = 3000;

/** A browser tab that serves one page after another. It looks, and never clicks or types. */
export class Tab {
  /** The last URL that the tab itself asked for, and the status that it got. */
  lastRequest: { url: string; status?: number } = { url: '' };
  private hasCrashed = false;

  private constructor(
    readonly page: Page,
    private readonly devtools: CDPSession,
    private readonly frameId: string,
  ) {
    page.on('crash', () => (this.hasCrashed = true));
    page.on('popup', (popup) => void popup.close().catch(() => undefined));
    // Playwright dismisses dialogs for as long as nothing listens for them.
    page.on('request', (request) => {
      if (request.isNavigationRequest() && request.frame() === page.mainFrame())
        this.lastRequest = { url: request.url() };
    });
    page.on('response', (response) => {
      if (response.request().isNavigationRequest() && response.url() === this.lastRequest.url) {
        this.lastRequest.status = response.status();
      }
    });
  }

  static async prepare(page: Page): Promise<Tab> {
    const devtools = await page.context().newCDPSession(page);
    // Launch flags turn images and fonts off. Only media is intercepted, since interception slows each request.
    devtools.on('Fetch.requestPaused', ({ requestId }) => {
      devtools
        .send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' })
        .catch(() => undefined);
    });
    await devtools.send('Fetch.enable', { patterns: [{ resourceType: 'Media' }, { resourceType: 'Image' }] });
    const { frameTree } = await devtools.send('Page.getFrameTree');
    return new Tab(page, devtools, frameTree.frame.id);
  }

  get isGone(): boolean {
    return this.hasCrashed || this.page.isClosed();
  }

  async open(url: string): Promise<void> {
    this.lastRequest = { url };
    await this.page.goto(url, { waitUntil: 'commit', timeout: 0 });
  }

  /** Runs in a world of its own, where the page's scripts cannot redefine what it calls. Throws if the page navigates. */
  async snapshot(watchMs: number, knownHints: string): Promise<Snapshot> {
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

  /** Stops the page's scripts. False if the tab is of no more use. */
  async clear(): Promise<boolean> {
    try {
      await this.page.goto('about:blank', { waitUntil: 'commit', timeout: CLEARING_TIMEOUT_MS });
      return true;
    } catch {
      return false;
    }
  }

  async close(): Promise<void> {
    await this.page.close().catch(() => undefined);
  }
}
