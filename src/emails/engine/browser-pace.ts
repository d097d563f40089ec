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

/** Gives the share of the processors' time that was idle in the last whole sample: NaN until there is one. */
export function idleMeter(sampleMs: number): () => number {
  let [last, lastMs, share] = [cpuTimes(), performance.now(), NaN];
  return () => {
    if (performance.now() - lastMs < sampleMs) return share;
    const times = cpuTimes();
    share = (times.idle - last.idle) / (times.all - last.all);
    [last, lastMs] = [times, performance.now()];
    return share;
  };
}

/**
 * The pace of the browser's clock. Chromium can starve while this process is at ease, so its pages get
 * more time for as long as no processor is idle.
 */
export function browserPace(): () => number {
  const idleShare = idleMeter(SAMPLE_EVERY_MS);
  return () => (idleShare() < LEAST_IDLE_SHARE ? PACE_WHEN_SATURATED : 1);
}
