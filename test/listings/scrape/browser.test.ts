import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findChromium } from '../../../src/shared/browser/find-chromium.js';
import { idsIn, setUp, until } from './scene.js';

/** A Chromium whose process id the test can learn. */
async function traceableBrowser(cwd: string) {
  const path = join(cwd, 'browser');
  writeFileSync(path, `#!/bin/sh\necho $$ "$@" > "${cwd}/launch"\nexec "${await findChromium()}" "$@"\n`, {
    mode: 0o755,
  });
  const launch = () => readFileSync(join(cwd, 'launch'), 'utf8');
  return {
    flags: ['--browser-path', path],
    launch,
    signal: (name: string) => process.kill(-parseInt(launch()), name),
  };
}

it('ends with exit 3 when the browser freezes, and leaves no browser behind', async () => {
  const scene = await setUp(2);
  const browser = await traceableBrowser(scene.cwd);
  scene.fault = (path) => path === '7002' && browser.signal('SIGSTOP');
  let stderr = '';
  // On a busy machine, a short limit can run out before the browser gets as far as freezing.
  for (let limit = 4; !scene.requests.includes('7002'); limit *= 3) {
    const result = await scene.start(...browser.flags, '--stall-timeout', `${limit}`, '--close-timeout', '2')
      .done;
    expect(result.code).toBe(3);
    ({ stderr } = result);
  }
  expect(stderr).toMatch(/did not close within 2 s[^]*No progress for \d+ s/);
  expect(scene.checkpoint().completedUrls).toHaveLength(1);
  expect(browser.launch()).toContain('--disable-blink-features=AutomationControlled');
  const states = () => execFileSync('ps', ['-eo', 'pgid=,stat='], { encoding: 'utf8' });
  await until(() => !new RegExp(`^ *${parseInt(browser.launch())} +[^Z ]`, 'm').test(states()));
});

it('starts a new browser when the first one dies', async () => {
  const scene = await setUp(2);
  const browser = await traceableBrowser(scene.cwd);
  let kills = 1;
  scene.fault = (path) => path === '7001' && kills-- > 0 && browser.signal('SIGKILL');
  const { stdout, stderr } = await scene.run(...browser.flags);
  expect(idsIn(stdout), stderr).toEqual(['7001', '7002']);
});
