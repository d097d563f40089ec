import { createRequire } from 'node:module';
import type * as Playwright from 'playwright';
import type { BrowserContext, BrowserType } from 'playwright';
import { PROXY_ONLY_CHROMIUM_FLAGS, QUIET_CHROMIUM_FLAGS } from './chromium-flags.js';
import { presentAsItself } from './identity.js';

type PlaywrightOptions = NonNullable<Parameters<BrowserType['launchPersistentContext']>[1]>;

/** Playwright's options, of which `proxy` and `userAgent` are ignored: Crawlee fills in its own. */
export interface ChromiumOptions extends PlaywrightOptions {
  /** The guard proxy, which is then the browser's only way out. */
  guardUrl?: string;
  /** Added to this process's environment. */
  env?: Record<string, string | undefined>;
  /** Asks for the sandbox wherever that can run: not as root, and not in most containers. */
  chromiumSandbox?: boolean;
}

/** A frame in a process of its own would not share its page's identity. */
const HEADLESS_FLAGS = ['--disable-site-isolation-trials'];

/** leadsieve's own variables hold keys and passwords. Windows ignores the case of a name. */
function withoutSecrets(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^LEADSIEVE_/i.test(name)));
}

function start(profile: string, { guardUrl, ...options }: ChromiumOptions): Promise<BrowserContext> {
  // An `import` would first scan megabytes of code for the names of its exports.
  const { chromium } = createRequire(import.meta.url)('playwright') as typeof Playwright;
  return chromium.launchPersistentContext(profile, {
    ...options,
    args: [
      ...QUIET_CHROMIUM_FLAGS,
      '--disable-blink-features=AutomationControlled',
      ...(options.headless === false ? [] : HEADLESS_FLAGS),
      ...(guardUrl ? PROXY_ONLY_CHROMIUM_FLAGS : []),
      ...(options.args ?? []).filter((flag) => !flag.startsWith('--user-agent=')),
    ],
    proxy: guardUrl ? { server: guardUrl } : undefined,
    userAgent: undefined,
    env: withoutSecrets({ ...process.env, ...options.env }),
    acceptDownloads: false,
    // Signals belong to the program, which may be someone else's.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}

/** Starts Chromium on a profile folder. Open its pages with `newPage`. */
export async function launchChromium(profile: string, options: ChromiumOptions): Promise<BrowserContext> {
  const chromiumSandbox = options.chromiumSandbox === true && process.getuid?.() !== 0;
  const context = await start(profile, { ...options, chromiumSandbox }).catch((error: Error) => {
    if (!chromiumSandbox || !/sandboxing failed|usable sandbox/i.test(error.message)) throw error;
    return start(profile, { ...options, chromiumSandbox: false });
  });
  const newPage = context.newPage.bind(context);
  if (options.headless !== false) context.newPage = async () => presentAsItself(await newPage());
  return context;
}
