import type { Piscina } from 'piscina';
import { type Reading, readPage, type ReadTask } from '../reading/read-page.js';

/** Reads pages on this thread, or on several where the machine has cores to spare. */
export class PageReader {
  private constructor(private readonly threads?: Piscina<ReadTask, Reading>) {}

  static async start(threadCount: number): Promise<PageReader> {
    if (threadCount === 0) return new PageReader();
    const { Piscina } = await import('piscina');
    const filename = new URL('../reading/read-page.js', import.meta.url).href;
    const resourceLimits = { maxOldGenerationSizeMb: 768 };
    return new PageReader(
      new Piscina({
        filename,
        name: 'readPage',
        minThreads: 0,
        maxThreads: threadCount,
        idleTimeout: 30_000,
        recordTiming: false,
        resourceLimits,
      }),
    );
  }

  async read(task: ReadTask): Promise<Reading> {
    return this.threads ? this.threads.run(task) : readPage(task);
  }

  async close(): Promise<void> {
    await this.threads?.destroy();
  }
}
