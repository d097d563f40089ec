import { afterEach, expect, test, vi } from 'vitest';
import { AttentiveClock } from '../../../src/emails/engine/attentive-clock.js';

afterEach(() => void vi.useRealTimers());

test('a stall of this process does not count toward a timeout', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'Date'] });
  let stalledMs = 0;
  const start = Date.now();
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() - start + stalledMs);
  const clock = new AttentiveClock();
  const onTimeout = vi.fn();
  clock.after(1000, onTimeout);

  stalledMs = 60_000;
  vi.advanceTimersByTime(500);
  expect(clock.now()).toBe(600);
  expect(onTimeout).not.toHaveBeenCalled();
  vi.advanceTimersByTime(500);
  expect(onTimeout).toHaveBeenCalledOnce();
});
