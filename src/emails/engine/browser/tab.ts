import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Frame, Page } from 'playwright';
import { unlessAborted } from '../../../shared/unless-aborted.js';
import { DocumentWatch, PAGE_CLOCK_SCRIPT } from './document-watch.js';
import { domainOf } from './domain.js';
import { filterRequests } from './request-filter.js';
import { drawAsThumbnail } from './screen.js';
import { Traffic } from './traffic.js';

const BLANK = 'about:blank';
const CLEARING_TIMEOUT_MS = 3000;
const RETRY_MS = 20;

/** A page, and the site for whose search it is opened. */
export interface Errand {
  url: string;
  site: string;
}

/**
 * A browser tab that serves one site after another. It looks, and never clicks or types.
 *
 * It shares no storage with other tabs, and shows a domain for one site only: session storage cannot be
 * wiped from outside, and the tenants of a host would find each other's.
 */
export class Tab {
  readonly traffic: Traffic;
  /** The site that it served last. */
  site?: string;
  private hasOpenedPopup = false;
  private readonly siteByDomain = new Map<string, string | undefined>();
  private readonly ending = new AbortController();

  private constructor(
    readonly page: Page,
    private readonly devtools: CDPSession,
    private readonly frameId: string,
    private readonly browserDeath: AbortSignal,
  ) {
    this.traffic = new Traffic(page);
    browserDeath.addEventListener('abort', this.abandon);
    page.on('crash', this.abandon).on('close', this.abandon);
    page.on('popup', (popup) => {
      this.hasOpenedPopup = true;
      popup.close().catch(() => undefined);
    });
    devtools.on('Page.frameRequestedNavigation', ({ frameId: asker, url, disposition }) => {
      if (asker === frameId && disposition === 'currentTab' && url.startsWith('http'))
        this.traffic.expectDocument(url);
    });
  }

  static async prepare(page: Page, browserDeath: AbortSignal): Promise<Tab> {
    const devtools = await page.context().newCDPSession(page);
    const { frameTree } = await devtools.send('Page.getFrameTree');
    const tab = new Tab(page, devtools, frameTree.frame.id, browserDeath);
    await Promise.all([
      devtools.send('Page.enable'),
      devtools.send('Page.addScriptToEvaluateOnNewDocument', { source: PAGE_CLOCK_SCRIPT }),
      filterRequests(devtools, (url, frameId) => tab.admit(url, frameId)),
      drawAsThumbnail(devtools),
    ]);
    return tab;
  }

  get isGone(): boolean {
    return this.ending.signal.aborted;
  }

  mayShow({ url, site }: Errand): boolean {
    return (this.siteByDomain.get(domainOf(url)) ?? site) === site;
  }

  async open(errand: Errand): Promise<void> {
    await unlessAborted(this.visit(errand), this.ending.signal);
  }

  watch(): Promise<DocumentWatch> {
    const { signal } = this.ending;
    return unlessAborted(DocumentWatch.start(this.devtools, this.frameId, signal), signal);
  }

  /** Stops the page's scripts. False if the tab is of no more use. */
  async clear(): Promise<boolean> {
    // A popup can steer the tab that opened it.
    if (this.hasOpenedPopup) return false;
    const timer = setTimeout(this.abandon, CLEARING_TIMEOUT_MS);
    const leaving = this.navigate(BLANK, (shown) => shown === BLANK);
    return unlessAborted(leaving, this.ending.signal)
      .then(
        () => true,
        () => false,
      )
      .finally(() => clearTimeout(timer));
  }

  /** Gives the tab up, which ends whatever waits on it. */
  readonly abandon = (): void => {
    this.browserDeath.removeEventListener('abort', this.abandon);
    this.ending.abort();
  };

  private admit(url: string, frameId: string): boolean {
    const { site = '', traffic } = this;
    // Another domain's frame cannot be read. A bot check may need one to pass.
    const isForeignFrame = frameId !== this.frameId && domainOf(url) !== domainOf(this.page.url());
    if (isForeignFrame && traffic.lastRequest.status === 200) return false;
    // Led to where another site has been, the tab gives up, and the page is tried in a new one.
    if (this.mayShow({ url, site })) this.siteByDomain.set(domainOf(url), site);
    else this.abandon();
    return !this.isGone;
  }

  private async visit({ url, site }: Errand): Promise<void> {
    this.traffic.reset(url);
    if (this.site !== undefined && this.site !== site) await this.forgetSite();
    this.site = site;
    await this.navigate(url, () => true);
    await this.traffic.lastRequest.sent?.response();
  }

  /** What a page on another domain could still reach: third parties' cookies, the window's name, the way back. */
  private async forgetSite(): Promise<void> {
    await this.devtools.send('Network.clearBrowserCookies');
    await this.devtools.send('Runtime.evaluate', { expression: 'window.name = ""' });
    // Chromium refuses for a moment after a navigation.
    while (!this.isGone && !(await this.devtools.send('Page.resetNavigationHistory').catch(() => false)))
      await sleep(RETRY_MS);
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
}
