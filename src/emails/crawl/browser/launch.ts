import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type BrowserContext, type BrowserType, chromium } from 'playwright';
import { PROXY_ONLY_CHROMIUM_FLAGS, QUIET_CHROMIUM_FLAGS } from '../../../shared/browser/chromium-flags.js';
import { USER_AGENT } from '../user-agent.js';

const LEAN_FLAGS = [
  '--blink-settings=imagesEnabled=false',
  '--disable-remote-fonts',
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--autoplay-policy=user-gesture-required',
  '--disable-blink-features=AutomationControlled',
  '--disk-cache-size=100000000',
  '--js-flags=--max-old-space-size=512',
];

export interface LaunchPlace {
  executablePath: string;
  proxyUrl: string;
  /** Everything that Chromium writes goes here. */
  folder: string;
}

async function launch({ executablePath, proxyUrl, folder }: LaunchPlace): Promise<BrowserContext> {
  const profile = join(folder, randomUUID());
  const context = await chromium.launchPersistentContext(profile, {
    executablePath,
    proxy: { server: proxyUrl },
    args: [...QUIET_CHROMIUM_FLAGS, ...PROXY_ONLY_CHROMIUM_FLAGS, ...LEAN_FLAGS],
    env: { ...process.env, TMPDIR: folder },
    artifactsDir: folder,
    userAgent: USER_AGENT,
    ignoreHTTPSErrors: true,
    acceptDownloads: false,
    serviceWorkers: 'block',
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  context.once(
    'close',
    () => void rm(profile, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined),
  );
  return context;
}

/**
 * A launcher for Crawlee that starts each Chromium behind the guard, in a profile of its own. Crawlee would
 * start a second one just to ask for its version, and that one's profile outlives a kill.
 */
export function launcherFor(place: LaunchPlace): BrowserType {
  const launcher = {
    name: () => 'chromium',
    launchPersistentContext: () => launch(place),
    launch: () => Promise.resolve({ version: () => 'unknown', close: () => Promise.resolve() }),
  };
  return launcher as unknown as BrowserType;
}
