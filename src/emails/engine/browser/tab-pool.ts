import { setTimeout as sleep } from 'node:timers/promises';
import { availableParallelism } from 'node:os';
import type { Page } from 'playwright';
import { unlessAborted } from '../../../shared/unless-aborted.js';
import { idleMeter } from '../browser-pace.js';
import type { Launcher } from './launcher.js';
import { type Errand, Tab } from './tab.js';

/** A renderer grows with each page that it has shown, and so does the browser around it. */
const PAGES_PER_TAB = 50;
const PAGES_PER_BROWSER = 1000;
/** A browser that takes longer to prepare or close a tab has frozen. */
const FROZEN_AFTER_MS = 30_000;
/** A tab has its site's scripts in its cache, so it waits this long for that site's next page. */
const HELD_MS = 40;
const POLL_MS = 10;
/** One more tab is opened when the processors were this idle for this long, or when no tab has come free for long. */
const ROOM = { idleShare: 0.2, overMs: 100, orAfterMs: 1000 };

/** What is used of Crawlee's BrowserPool. */
export interface Browsers {
  newPage(): Promise<Page>;
  retireAllBrowsers(): void;
  retireBrowserByPage(page: Page): void;
}

/** Keeps tabs between pages, and has no more than the processors can serve: opening one costs as much as a render. */
export class TabPool {
  /** Each with the time at which it came back. */
  private readonly idle = new Map<Tab, number>();
  private readonly histories = new WeakMap<Tab, { pages: number; generation: number }>();
  private readonly watched = new WeakSet<AbortSignal>();
  private line: Promise<Tab | undefined> = Promise.resolve(undefined);
  private taken = 0;
  private pages = 0;

  constructor(
    private readonly browsers: Browsers,
    private readonly launcher: Launcher,
  ) {}

  /** With `isNew`, a tab that has shown nothing yet. */
  async take(errand: Errand, isNew = false): Promise<Tab> {
    const own = isNew ? undefined : this.takeIdle((tab) => tab.site === errand.site && tab.mayShow(errand));
    const tab = isNew
      ? undefined
      : (own ?? (await (this.line = this.line.then(() => this.waitForTurn(errand)))));
    if (own || isNew) this.taken++;
    try {
      return tab ?? (await this.open());
    } catch (error) {
      this.taken--;
      throw error;
    }
  }

  async giveBack(tab: Tab): Promise<void> {
    const history = this.histories.get(tab);
    if (history) history.pages++;
    if (++this.pages % PAGES_PER_BROWSER === 0) this.browsers.retireAllBrowsers();
    if (this.isFit(tab) && (await tab.clear())) this.idle.set(tab, performance.now());
    else this.close(tab);
    this.taken--;
  }

  /** Ends with a free tab, or with none when a new one is to be opened. */
  private async waitForTurn(errand: Errand): Promise<Tab | undefined> {
    const [startMs, idleShare] = [performance.now(), idleMeter(ROOM.overMs)];
    const isFree = (tab: Tab, sinceMs: number): boolean =>
      tab.site === errand.site || performance.now() - sinceMs >= HELD_MS;
    for (; ; await sleep(POLL_MS)) {
      const tab = this.takeIdle((each, sinceMs) => isFree(each, sinceMs) && each.mayShow(errand));
      const unusable = tab ? undefined : this.takeIdle(isFree);
      if (unusable) this.close(unusable);
      const hasRoom = (): boolean =>
        this.taken + this.idle.size < availableParallelism() ||
        idleShare() >= ROOM.idleShare ||
        performance.now() - startMs >= ROOM.orAfterMs;
      if (!tab && !unusable && !hasRoom()) continue;
      this.taken++;
      return tab;
    }
  }

  private takeIdle(suits: (tab: Tab, sinceMs: number) => boolean): Tab | undefined {
    for (const tab of this.idle.keys()) if (!this.isFit(tab) && this.idle.delete(tab)) this.close(tab);
    const [tab] = [...this.idle].findLast((entry) => suits(...entry)) ?? [];
    if (tab) this.idle.delete(tab);
    return tab;
  }

  private async open(): Promise<Tab> {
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
