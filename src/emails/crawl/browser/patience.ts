/**
 * The result of a call to the browser, or a rejection once `signal` aborts. Playwright leaves some calls
 * pending for good when Chromium dies or freezes under them.
 */
export function unless<T>(signal: AbortSignal, call: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('The browser is gone'));
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp);
    call.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}
