import { dirname, join } from 'node:path';
import { lookup } from 'node:dns';
import { findChromium, isProgram } from '../../shared/browser/find-chromium.js';
import { GuardProxy } from '../../shared/browser/guard-proxy.js';
import type { ChromiumOptions } from '../../shared/browser/launch-chromium.js';
import { UsageError } from '../../shared/usage-error.js';
import type { Options } from '../options.js';
import { isLoopback } from '../sources/addresses.js';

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

export async function launchOptions(options: Options, isLoopbackOnly: boolean): Promise<ChromiumOptions> {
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
    args: isLoopbackOnly && !options.proxy ? LOOPBACK_ONLY_FLAGS : [],
  };
}

/** Chromium takes no password for a proxy, so it talks to a relay on loopback that does. */
export function startRelay(proxy: string, isLoopbackOnly: boolean): Promise<GuardProxy> {
  return GuardProxy.start({
    refuses: (hostname) => isLoopbackOnly && !isLoopback({ hostname }),
    upstreamFor: () => proxy,
    lookup,
  });
}
