import { SingleBar } from 'cli-progress';
import { Pace, type Progress } from '../../emails/index.js';
import { createLog, type LogLevelName } from '../../shared/log.js';
import { count } from '../text-table.js';

const LINE_EVERY_MS = 10_000;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Puts progress into words, with the rate and the time left. */
export class ProgressMeter {
  private readonly pace = new Pace();

  describe({ sites, done, found }: Progress, atMs?: number): string {
    const now = this.pace.measure({ sites, done, found }, atMs);
    const pace = now ? `, ${now.rate.toFixed(1)} sites/s, ${duration(now.secondsLeft)} left` : '';
    return `${count(done)} of ${count(sites, 'site')} done, ${count(found)} found${pace}`;
  }
}

/** What slows a run is shown beside the bar too, where other warnings are not. */
export function noticePrinter({
  logLevel = 'warning',
}: {
  logLevel?: LogLevelName;
}): (notice: string) => void {
  const log = createLog(logLevel);
  return (notice) => log.warning(notice);
}

/** A bar on a terminal, and a plain line now and then elsewhere. */
export class ProgressDisplay {
  private readonly meter = new ProgressMeter();
  private bar?: SingleBar;
  private lastLineMs = performance.now();

  constructor(private readonly say: (line: string) => void) {}

  update(progress: Progress): void {
    const text = this.meter.describe(progress);
    if (process.stderr.isTTY) return this.draw(progress, text);
    if (performance.now() - this.lastLineMs < LINE_EVERY_MS) return;
    this.lastLineMs = performance.now();
    this.say(text);
  }

  stop(): void {
    this.bar?.stop();
  }

  private draw({ sites, done }: Progress, text: string): void {
    if (!this.bar) {
      const look = { format: '{bar} {text}', barsize: 16, barCompleteChar: '█', barIncompleteChar: '░' };
      this.bar = new SingleBar({
        ...look,
        stream: process.stderr,
        clearOnComplete: true,
        linewrap: true,
        forceRedraw: true,
      });
      this.bar.start(sites, done, { text });
    }
    this.bar.update(done, { text });
  }
}
