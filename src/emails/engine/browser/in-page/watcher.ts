import type { serialise } from './serialise.js';

export interface Step {
  /** How far the page's clock was moved on. */
  skippedMs: number;
  /** The whole of its HTML has arrived. */
  isParsed: boolean;
  /** The page has loaded, and has no task or timer left within the horizon. */
  isAtRest: boolean;
  /** The page as it is, if something new in it looks like an address. */
  html?: string;
}

export interface Watcher {
  /** Lets the page do its work, moving its clock on by at most `skipMs` to timers that are due within `horizonMs`. */
  step(skipMs: number, horizonMs: number): Promise<Step>;
  /** Only looks, for a page that is waiting on the network. */
  look(): Step;
  html(): string;
}

declare const scheduler: { postTask(task: () => void, options: { priority: string }): Promise<void> };

/** Runs inside the page, in a world of its own, so it can use nothing from around it. */
export function createWatcher(channel: string, mostChars: number, htmlOf: typeof serialise): Watcher {
  const LONGEST_WAIT_MS = 200;
  const SHORTEST_SKIP_MS = 20;
  const SCROLL_BY_MS = 1000;
  const MOST_FRAMES = 8;
  let [mayHaveNews, knownHints] = [true, ''];
  let [frameCount, isDrawn] = [0, false];

  const isParsed = (): boolean => document.readyState !== 'loading';
  const holdsAtSign = (node: Node): boolean => ((node as Element).outerHTML ?? node.nodeValue).includes('@');
  const observer = new MutationObserver((changes) => {
    isDrawn = false;
    mayHaveNews ||= changes.some(({ type, target, addedNodes }) =>
      type === 'childList' ? [...addedNodes].some(holdsAtSign) : holdsAtSign(target),
    );
  });
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ['href'] };
  const html = (): string => htmlOf(document, (root) => observer.observe(root, changes)).slice(0, mostChars);

  function news(): string | undefined {
    // Half a document could end in half an address.
    if (!mayHaveNews || !isParsed()) return undefined;
    mayHaveNews = false;
    const [page, hints] = [html(), new Set<string>()];
    for (const { index } of page.matchAll(/@(?!\dx\.)[\p{L}\d-]{1,63}\.\p{L}/gu)) {
      if (hints.add(page.slice(Math.max(0, index - 12), index + 12)).size >= 200) break;
    }
    const isNew = [...hints].join() !== knownHints;
    knownHints = [...hints].join();
    return isNew ? page : undefined;
  }

  /** False if it has not happened soon. */
  const soon = (when: (happened: () => void) => unknown): Promise<boolean> =>
    new Promise((resolve) => {
      setTimeout(resolve, LONGEST_WAIT_MS, false);
      when(() => resolve(true));
    });
  const idle = (): Promise<boolean> => soon((done) => scheduler.postTask(done, { priority: 'background' }));

  /** Moves on the clocks of a window and its same-origin frames. Gives the time until the first timer among them. */
  function skip(skipMs: number, view: Window = window): number {
    // A script that writes the document anew takes the clock's listener with it.
    let dueInMs = view === window ? NaN : Infinity;
    const listen = (event: Event): unknown => (dueInMs = (event as CustomEvent<number>).detail);
    view.addEventListener(`${channel}-due`, listen);
    view.dispatchEvent(new CustomEvent(channel, { detail: skipMs }));
    view.removeEventListener(`${channel}-due`, listen);
    const frames = Array.from({ length: view.length }, (_, index) => view[index]);
    const own = frames.flatMap((frame) => (frame && Object.getPrototypeOf(frame) ? frame : []));
    return Math.min(dueInMs, ...own.map((frame) => skip(skipMs, frame)));
  }

  /** Footers and widgets often load only when they come into view, which a page learns with the next frame. */
  function scrollToEnd(): void {
    if (scrollY === 0) scrollTo({ top: document.documentElement?.scrollHeight, behavior: 'instant' });
  }

  /** A preloader often gives way to the page when it has faded. False if there was nothing to finish. */
  function finishAnimations(): boolean {
    const willEnd = ({ playState, playbackRate, timeline, effect }: Animation): boolean =>
      playState === 'running' &&
      playbackRate !== 0 &&
      timeline === document.timeline &&
      effect?.getComputedTiming().endTime !== Infinity;
    const running = document.getAnimations().filter(willEnd);
    for (const animation of running) animation.finish();
    return running.length > 0;
  }

  const willRefresh = (): boolean =>
    Number.parseFloat(document.querySelector<HTMLMetaElement>('meta[http-equiv=refresh i]')?.content ?? '') <=
    3;

  async function step(skipMs: number, horizonMs: number): Promise<Step> {
    let skippedMs = 0;
    while ((await idle()) && isParsed()) {
      const found = news();
      if (found !== undefined) return { skippedMs, isParsed: true, isAtRest: false, html: found };
      const dueInMs = skip(0);
      const isDone = dueInMs > horizonMs - skippedMs || (skippedMs >= horizonMs && !Number.isNaN(dueInMs));
      if (isDone && finishAnimations()) isDrawn = false;
      if (frameCount === 0 || (isDone && !isDrawn && frameCount < MOST_FRAMES)) {
        [frameCount, isDrawn] = [frameCount + 1, true];
        scrollToEnd();
        await soon((done) => requestAnimationFrame(() => setTimeout(done)));
        continue;
      }
      if (isDone)
        return { skippedMs, isParsed: true, isAtRest: document.readyState === 'complete' && !willRefresh() };
      if (skippedMs >= skipMs || Number.isNaN(dueInMs)) break;
      const jumpMs = Math.min(Math.max(Math.ceil(dueInMs), SHORTEST_SKIP_MS), skipMs - skippedMs);
      skip(jumpMs);
      [skippedMs, isDrawn] = [skippedMs + jumpMs, false];
    }
    return { skippedMs, isParsed: isParsed(), isAtRest: false, html: news() };
  }

  function look(): Step {
    if (isParsed() && performance.now() > SCROLL_BY_MS) scrollToEnd();
    return { skippedMs: 0, isParsed: isParsed(), isAtRest: false, html: news() };
  }

  return { step, look, html };
}
