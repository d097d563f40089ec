import type { Page } from 'playwright';
import { unlessAborted } from '../../../shared/unless-aborted.js';
import type { Launcher } from './launcher.js';
import { Tab } from './tab.js';

/** A renderer grows with each page that it has shown, and so does the browser around it. */
const PAGES_PER_TAB = 50;
const PAGES_PER_BROWSER = 1000;
/** A browser that takes longer to prepare or close a tab has frozen. */
const FROZEN_AFTER_MS = 30_000;

/** What is used of Crawlee's BrowserPool. */
export interface Browsers {
  newPage(): Promise<Page>;
  retireAllBrowsers(): void;
  retireBrowserByPage(page: Page): void;
}

/** Keeps tabs between pages: opening one costs more than rendering a page in it. */
export class TabPool {
  private readonly idle: Tab[] = [];
  private readonly histories = new WeakMap<Tab, { pages: number; generation: number }>();
  private readonly watched = new WeakSet<AbortSignal>();
  private pages = 0;

  constructor(
    private readonly browsers: Browsers,
    private readonly launcher: Launcher,
  ) {}

  async take(): Promise<Tab> {
    for (let tab = this.idle.pop(); tab; tab = this.idle.pop()) {
      if (this.isFit(tab)) return tab;
      this.close(tab);
    }
    const { generation } = this;
    const page = await this.browsers.newPage();
    const death = this.launcher.deathOf(page);
    // Crawlee would go on sending pages to a browser that has died.
    if (!this.watched.has(death))
      death.addEventListener('abort', () => this.browsers.retireBrowserByPage(page));
    this.watched.add(death);
    const tab = await this.orRetire(page, Tab.prepare(page, death));
    this.histories.set(tab, { pages: 0, generation });
    return tab;
  }

  async giveBack(tab: Tab): Promise<void> {
    const history = this.histories.get(tab);
    if (history) history.pages++;
    if (++this.pages % PAGES_PER_BROWSER === 0) {
      this.browsers.retireAllBrowsers();
      for (const each of this.idle.splice(0)) this.close(each);
    }
    if (this.isFit(tab) && (await tab.clear())) this.idle.push(tab);
    else this.close(tab);
  }

  private get generation(): number {
    return Math.floor(this.pages / PAGES_PER_BROWSER);
  }

  private isFit(tab: Tab): boolean {
    const history = this.histories.get(tab);
    return !tab.isGone && history?.generation === this.generation && history.pages < PAGES_PER_TAB;
  }

  /** Nothing waits for it: Chromium can lose a request to close a tab that is between two pages. */
  private close({ page }: Tab): void {
    this.orRetire(page, page.close()).catch(() => undefined);
  }

  private async orRetire<T>(page: Page, call: Promise<T>): Promise<T> {
    try {
      return await unlessAborted(
        unlessAborted(call, this.launcher.deathOf(page)),
        AbortSignal.timeout(FROZEN_AFTER_MS),
      );
    } catch (error) {
      this.browsers.retireBrowserByPage(page);
      throw error;
    }
  }
}
