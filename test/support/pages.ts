import axe from 'axe-core';
import { chromium, type Page } from 'playwright';
import { QUIET_CHROMIUM_FLAGS } from '../../src/shared/browser/chromium-flags.js';
import { findChromium } from '../../src/shared/browser/find-chromium.js';

/** A browser for looking at the product's own pages. It can reach nothing but loopback. */
export async function launchViewer() {
  const args = [...QUIET_CHROMIUM_FLAGS, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  return chromium.launch({ executablePath: await findChromium(), args });
}

/** What axe-core finds wrong with the page as it stands, and whether the page is wider than its window. */
export async function accessibilityFaults(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ preload: false });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    return document.documentElement.scrollWidth > innerWidth ? [...faults, 'scrolls sideways'] : faults;
  });
}
