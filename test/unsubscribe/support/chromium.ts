import { chromium } from 'playwright';
import { QUIET_CHROMIUM_FLAGS } from '../../../src/shared/browser/chromium-flags.js';
import { findChromium } from '../../../src/shared/browser/find-chromium.js';

/** A browser that can reach only 127.0.0.1. */
export async function launchChromium() {
  return chromium.launch({
    executablePath: await findChromium(),
    args: [...QUIET_CHROMIUM_FLAGS, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}
