interface Timer {
  dueMs: number;
  run: () => void;
  /** The browser's own timer that stands behind it. */
  handle?: number;
}

/**
 * Runs in a page before its own scripts, so it can use nothing from around it. The page's timers and clocks
 * keep real time until an event named `channel` moves them on by its `detail` milliseconds. The answer, on
 * `channel` + "-due", is the time until the page next has something to do: NaN where that cannot be known.
 *
 * Chromium's virtual time would do this for a whole process, for good, and stands still during a long poll.
 */
export function installPageClock(channel: string): void {
  const FRAME_MS = 50;
  const [setReal, clearReal] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  const [Answer, dispatchEvent] = [CustomEvent, window.dispatchEvent.bind(window)];
  const [realNow, realDate] = [performance.now.bind(performance), Date.now];
  const timers = new Map<number, Timer>();
  let [skippedMs, lastId] = [0, 0];
  const now = (): number => realNow() + skippedMs;

  function arm(timer: Timer): void {
    clearReal(timer.handle);
    timer.handle = setReal(timer.run, Math.ceil(timer.dueMs - now()));
  }

  function schedule(action: unknown, delay: unknown, args: () => unknown[], repeats = false): number {
    const [id, delayMs] = [++lastId, Math.max(Number(delay) | 0, 0)];
    const timer: Timer = {
      dueMs: now() + delayMs,
      run() {
        timer.dueMs = now() + delayMs;
        if (repeats) arm(timer);
        else timers.delete(id);
        if (typeof action === 'function') action.apply(window, args());
        else setReal(String(action));
      },
    };
    timers.set(id, timer);
    timer.handle = setReal(timer.run, delayMs);
    return id;
  }

  function cancel(id: unknown): void {
    clearReal(timers.get(Number(id))?.handle);
    timers.delete(Number(id));
  }

  /** Behind a proxy a function still looks like the browser's own, which libraries check before they use it. */
  function wrap(owner: object | undefined, name: string, traps: ProxyHandler<DateConstructor>): void {
    const original: unknown = owner && Reflect.get(owner, name);
    if (owner && original) Reflect.set(owner, name, new Proxy(original as DateConstructor, traps));
  }
  const replace = (owner: object, name: string, call: (...args: unknown[]) => unknown): void =>
    wrap(owner, name, { apply: (_, __, args: unknown[]) => call(...args) });

  const idleness = { didTimeout: false, timeRemaining: () => FRAME_MS };
  replace(window, 'setTimeout', (action, delay, ...args) => schedule(action, delay, () => args));
  replace(window, 'setInterval', (action, delay, ...args) => schedule(action, delay, () => args, true));
  replace(window, 'requestAnimationFrame', (action) => schedule(action, FRAME_MS, () => [now()]));
  replace(window, 'requestIdleCallback', (action) => schedule(action, FRAME_MS, () => [idleness]));
  for (const name of ['clearTimeout', 'clearInterval', 'cancelAnimationFrame', 'cancelIdleCallback'])
    replace(window, name, cancel);

  const date = (): number => realDate() + Math.round(skippedMs);
  replace(Performance.prototype, 'now', now);
  replace(Date, 'now', date);
  wrap(window, 'Date', {
    construct: (real, args, kind) =>
      Reflect.construct(real, args.length > 0 ? args : [date()], kind) as object,
  });
  Date.prototype.constructor = Date;

  // These answer in their own time, with neither a timer nor a request to show for it.
  const unseenWork = new Set<unknown>();
  function noteWork(owner: object | undefined, names: string[], watch?: (work: never) => void): void {
    const note = (work: unknown): object => (unseenWork.add(work), watch?.(work as never), work as object);
    for (const name of names)
      wrap(owner, name, {
        apply: (real, self, args) => note(Reflect.apply(real, self, args)),
        construct: (real, args, kind) => note(Reflect.construct(real, args, kind)),
      });
  }
  const untilSettled = (work: Promise<unknown>): void =>
    void work.catch(() => 0).then(() => unseenWork.delete(work));
  noteWork(WebAssembly, ['instantiate', 'instantiateStreaming'], untilSettled);
  noteWork(crypto.subtle, ['decrypt', 'deriveKey', 'digest', 'importKey'], untilSettled);
  noteWork(Reflect.get(window, 'scheduler'), ['postTask'], untilSettled);
  const until =
    (...ends: string[]) =>
    (work: EventTarget): void =>
      ends.forEach((end) => work.addEventListener(end, () => unseenWork.delete(work)));
  noteWork(window.CacheStorage?.prototype, ['open', 'match', 'has', 'keys'], untilSettled);
  noteWork(window.Cache?.prototype, ['match', 'matchAll', 'keys', 'put', 'add', 'addAll'], untilSettled);
  noteWork(IDBFactory.prototype, ['open'], until('success', 'error'));
  noteWork(IDBDatabase.prototype, ['transaction'], until('complete', 'abort'));
  noteWork(window, ['WebSocket'], until('close'));
  noteWork(window, ['Worker'], until('message', 'error'));
  noteWork(window, ['SharedWorker', 'DecompressionStream']);
  /** For an object that is idle until it is called. Angular makes a FileReader that never reads. */
  function noteCalls(owner: object, names: string[], watch?: (work: EventTarget) => void): void {
    for (const name of names)
      wrap(owner, name, {
        apply(real, self: EventTarget, args): unknown {
          unseenWork.add(self);
          watch?.(self);
          return Reflect.apply(real, self, args);
        },
      });
  }
  noteCalls(Worker.prototype, ['postMessage']);
  noteCalls(FileReader.prototype, ['readAsText', 'readAsDataURL', 'readAsArrayBuffer'], until('loadend'));

  addEventListener(channel, (event) => {
    const skipMs = (event as CustomEvent<number>).detail;
    const inOrder = [...timers.values()].sort((a, b) => a.dueMs - b.dueMs);
    skippedMs += skipMs;
    if (skipMs > 0) inOrder.forEach(arm);
    const detail = unseenWork.size > 0 ? NaN : (inOrder[0]?.dueMs ?? Infinity) - now();
    dispatchEvent(new Answer(`${channel}-due`, { detail }));
  });
}
