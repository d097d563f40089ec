import { dirname, join } from 'node:path';
import { type BrowserContext, type BrowserType, chromium, type LaunchOptions } from 'playwright';
import { QUIET_CHROMIUM_FLAGS } from '../../shared/browser/chromium-flags.js';
import { findChromium, isProgram } from '../../shared/browser/find-chromium.js';
import { persistentLauncher } from '../../shared/browser/persistent-launcher.js';
import { UsageError } from '../../shared/usage-error.js';
import type { Options } from '../options.js';

/** A marketplace on this machine gets a browser that can reach nothing else. */
const LOOPBACK_ONLY_FLAGS = [
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE localhost, EXCLUDE ::1',
];

async function chromiumPath({ browserPath, headed }: Options): Promise<string> {
  const found = browserPath ?? (await findChromium());
  // The headless shell has no window. Debian installs the full browser beside it.
  const path =
    found && headed && !browserPath && found.endsWith('headless-shell')
      ? join(dirname(found), 'chromium')
      : found;
  if (path && isProgram(path)) return path;
  throw new UsageError(
    `${path ? `There is no browser at ${path}` : 'No browser was found'}. Install Chromium or Chrome, or name it with --browser-path.`,
  );
}

export async function launchOptions(options: Options, isLoopbackOnly: boolean): Promise<LaunchOptions> {
  if (
    options.headed &&
    process.platform === 'linux' &&
    !process.env.DISPLAY &&
    !process.env.WAYLAND_DISPLAY
  ) {
    throw new UsageError('--headed needs a display. Leave it out, or run the command under xvfb-run.');
  }
  return {
    executablePath: await chromiumPath(options),
    headless: !options.headed,
    // Crawlee adds --disable-blink-features=AutomationControlled.
    args: [...QUIET_CHROMIUM_FLAGS, ...(isLoopbackOnly ? LOOPBACK_ONLY_FLAGS : [])],
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  };
}

/** Launches without the proxy that Crawlee fills in, which is kept from listening. */
export function launcher(onLaunch: (context: Promise<BrowserContext>) => void): BrowserType {
  return persistentLauncher((profile, options) => {
    const context = chromium.launchPersistentContext(profile, {
      ...options,
      proxy: undefined,
      acceptDownloads: false,
    });
    onLaunch(context);
    return context;
  });
}
