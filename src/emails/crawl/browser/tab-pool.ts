import type { BrowserContext, Page } from 'playwright';
import { Tab } from './tab.js';

/** A renderer grows with each page that it has shown, and so does the browser around it. */
const PAGES_PER_TAB = 50;
const PAGES_PER_BROWSER = 1000;

/** What is used of Crawlee's BrowserPool. */
export interface Browsers {
  newPage(): Promise<Page>;
  retireAllBrowsers(): void;
  retireBrowserByPage(page: Page): void;
}

/** Keeps tabs between pages: opening one costs more than rendering a page in it. */
export class TabPool {
  private idle: Tab[] = [];
  private readonly histories = new WeakMap<Tab, { pages: number; generation: number }>();
  private readonly watched = new WeakSet<BrowserContext>();
  private pages = 0;

  constructor(private readonly browsers: Browsers) {}

  async take(): Promise<Tab> {
    for (let tab = this.idle.pop(); tab; tab = this.idle.pop()) {
      if (this.isFit(tab)) return tab;
      await tab.close();
    }
    const { generation } = this;
    const page = await this.browsers.newPage();
    this.retireWhenDead(page);
    const tab = await Tab.prepare(page);
    this.histories.set(tab, { pages: 0, generation });
    return tab;
  }

  async giveBack(tab: Tab): Promise<void> {
    const history = this.histories.get(tab);
    if (history) history.pages++;
    if (++this.pages % PAGES_PER_BROWSER === 0) {
      this.browsers.retireAllBrowsers();
      await Promise.all(this.idle.splice(0).map((each) => each.close()));
    }
    if (this.isFit(tab) && (await tab.clear())) this.idle.push(tab);
    else await tab.close();
  }

  /** Crawlee would go on sending pages to a browser that has died. */
  private retireWhenDead(page: Page): void {
    if (this.watched.has(page.context())) return;
    this.watched.add(page.context());
    page.context().once('close', () => this.browsers.retireBrowserByPage(page));
  }

  private get generation(): number {
    return Math.floor(this.pages / PAGES_PER_BROWSER);
  }

  private isFit(tab: Tab): boolean {
    const history = this.histories.get(tab);
    return !tab.isGone && history?.generation === this.generation && history.pages < PAGES_PER_TAB;
  }
}
