import { cpus } from 'node:os';

const SAMPLE_EVERY_MS = 500;
const LEAST_IDLE_SHARE = 0.05;
const PACE_WHEN_SATURATED = 1 / 3;

function cpuTimes(): { idle: number; all: number } {
  const sum = { idle: 0, all: 0 };
  for (const { times } of cpus()) {
    sum.idle += times.idle;
    sum.all += times.idle + times.user + times.nice + times.sys + times.irq;
  }
  return sum;
}

/**
 * The pace of the browser's clock. Chromium can starve while this process is at ease, so its pages get
 * more time for as long as no processor is idle.
 */
export function browserPace(): () => number {
  let [last, lastMs, pace] = [cpuTimes(), performance.now(), 1];
  return () => {
    if (performance.now() - lastMs < SAMPLE_EVERY_MS) return pace;
    const times = cpuTimes();
    pace = times.idle - last.idle < (times.all - last.all) * LEAST_IDLE_SHARE ? PACE_WHEN_SATURATED : 1;
    [last, lastMs] = [times, performance.now()];
    return pace;
  };
}
