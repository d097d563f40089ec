import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';
import type { Options, Range } from '../options.js';

const PAGES_BETWEEN_LONG_PAUSES = 10;

export async function wait(seconds: number, signal?: AbortSignal): Promise<void> {
  await sleep(seconds * 1000, undefined, { signal }).catch(() => signal?.throwIfAborted());
}

function within({ least, most }: Range): number {
  return least + Math.random() * (most - least);
}

/** Scrolls as a reader would, which also makes lazy parts of the page load. */
export async function scroll(page: Page, pause: Range): Promise<void> {
  for (let turns = randomInt(2, 6); turns > 0; turns--) {
    await page.mouse.wheel(0, randomInt(200, 601));
    await wait(within(pause));
  }
}

/** The pauses between pages. */
export class Pacing {
  private pages = 0;

  constructor(private readonly options: Pick<Options, 'searchDelay' | 'detailDelay' | 'longPause'>) {}

  /** Seconds to wait before the next page. */
  next(kind: 'search' | 'detail'): number {
    const { searchDelay, detailDelay, longPause } = this.options;
    const isLongPauseDue = this.pages > 0 && this.pages % PAGES_BETWEEN_LONG_PAUSES === 0;
    this.pages++;
    return within(kind === 'search' ? searchDelay : detailDelay) + (isLongPauseDue ? within(longPause) : 0);
  }
}
