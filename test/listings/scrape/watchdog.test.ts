import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { setUp, traceableBrowser, until } from './scene.js';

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
