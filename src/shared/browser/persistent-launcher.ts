import type { BrowserContext, BrowserType, LaunchOptions } from 'playwright';

/**
 * A launcher for Crawlee whose browsers come from `launch`. With Playwright's own, Crawlee starts a second
 * Chromium just to ask for its version, and that one's profile outlives a kill.
 */
export function persistentLauncher(
  launch: (profile: string, options: LaunchOptions) => Promise<BrowserContext>,
): BrowserType {
  const launcher = {
    name: () => 'chromium',
    launchPersistentContext: async (profile: string, options: LaunchOptions) =>
      dismissingDialogs(await launch(profile, options)),
    launch: () => Promise.resolve({ version: () => 'unknown', close: () => Promise.resolve() }),
  };
  return launcher as unknown as BrowserType;
}

/** Playwright's own dismissal throws, past every handler, when a dialog races a navigation. */
export function dismissingDialogs(context: BrowserContext): BrowserContext {
  return context.on('dialog', (dialog) => {
    (dialog.type() === 'beforeunload' ? dialog.accept() : dialog.dismiss()).catch(() => undefined);
  });
}
