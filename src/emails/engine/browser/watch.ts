import { setTimeout as sleep } from 'node:timers/promises';
import { isCredible } from '../../read/fields/emails/ranking.js';
import type { Reading } from '../../read/read-page.js';
import type { PageOutcome, PageRequest } from '../../search/visit.js';
import type { DocumentWatch } from './document-watch.js';
import type { Step } from './in-page/watcher.js';
import type { Tab } from './tab.js';
import { failureOf, isLeaving, missingParts, type RenderTools, verdictOn } from './verdict.js';

const WATCH_MS = 3000;
/** For a bot check that may pass by itself, and for a page that is plainly not there yet. */
const LONG_WATCH_MS = 8000;
/** A request that a timer starts is heard of only between two steps. No timeout of the page's is this short. */
const STEP_MS = 250;
const PAUSE_MS = 50;

/** A document is watched while it has a request or a timer pending. The waits for its timers are skipped. */
class Watch {
  private readonly startMs: number;
  private skippedMs = 0;
  private changes = -1;
  /** A bot check keeps real time, since its server does. */
  private isChallenge = false;

  constructor(
    private readonly tab: Tab,
    private readonly document: DocumentWatch,
    private readonly request: PageRequest,
    private readonly tools: RenderTools,
  ) {
    this.startMs = tools.browserClock.now();
  }

  /** Undefined when the document gives way to another before the watch is over. */
  async run(): Promise<PageOutcome | undefined> {
    for (let [limitMs, parsedMs] = [WATCH_MS, 0]; ;) {
      const step = await this.step().catch(() => undefined);
      if (!step) return undefined;
      if (!step.isParsed) parsedMs = this.watchedMs;
      const isOver = step.isAtRest || this.watchedMs >= Math.min(parsedMs + limitMs, LONG_WATCH_MS);
      if (!isOver && step.html === undefined) continue;

      const html = step.html ?? (await this.document.html().catch(() => undefined));
      if (html === undefined) return undefined;
      const reading = await this.tools.reader.read({
        ...this.request.readOptions,
        html,
        url: this.tab.page.url(),
      });
      if (this.showsAddress(reading)) return { kind: 'page', reading, warnings: [] };
      if (!isOver) continue;
      if (this.watchedMs >= LONG_WATCH_MS || !this.mayYetShow(reading))
        return verdictOn(this.tab, reading, this.tools);
      [limitMs, this.isChallenge] = [LONG_WATCH_MS, reading.isChallenge];
    }
  }

  private get watchedMs(): number {
    return this.tools.browserClock.now() - this.startMs;
  }

  private async step(): Promise<Step> {
    const { traffic } = this.tab;
    await traffic.untilQuiet(STEP_MS);
    if (!traffic.isQuiet) return this.document.look();
    // What has just arrived often asks for more, so the page gets one step to do that before time is skipped.
    const wasCalm = traffic.changes === this.changes;
    const maySkip = !this.isChallenge && traffic.lastRequest.status === 200;
    const horizonMs = WATCH_MS - this.skippedMs;
    this.changes = traffic.changes;
    const step = await this.document.step(wasCalm && maySkip ? Math.min(STEP_MS, horizonMs) : 0, horizonMs);
    this.skippedMs += step.skippedMs;
    const isAtRest =
      step.isAtRest && !this.isChallenge && traffic.isQuiet && traffic.changes === this.changes;
    if (wasCalm && !isAtRest && step.skippedMs === 0) await sleep(PAUSE_MS);
    return { ...step, isAtRest };
  }

  private showsAddress({ emails, isChallenge }: Reading): boolean {
    const isNew = emails.some((detail) => isCredible(detail) && !this.request.ignore?.includes(detail.email));
    return isNew && !isChallenge && !failureOf(this.tab, this.tools);
  }

  private mayYetShow(reading: Reading): boolean {
    const { tab, tools } = this;
    if (reading.isChallenge) return reading.runsScripts || reading.refresh !== undefined;
    return isLeaving(tab, tools) || missingParts(tab, reading, tools).some(({ hasFailed }) => !hasFailed);
  }
}

/** Watches the document that the tab shows. Undefined when it gives way to another before the watch is over. */
export async function watchDocument(
  tab: Tab,
  request: PageRequest,
  tools: RenderTools,
): Promise<PageOutcome | undefined> {
  const document = await tab.watch().catch(() => undefined);
  return document && new Watch(tab, document, request, tools).run();
}
