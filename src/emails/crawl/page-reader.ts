import type { Piscina } from 'piscina';
import { type Reading, readPage, type ReadTask } from '../reading/read-page.js';

/** A short list is over before a thread has paid for its start. */
const PAGES_BEFORE_THREADS = 10;

async function startThreads(count: number): Promise<Piscina<ReadTask, Reading>> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('../reading/read-page.js', import.meta.url).href,
    name: 'readPage',
    minThreads: count,
    maxThreads: count,
    // With one task at a time, a thread idles until the busy main thread sends the next.
    concurrentTasksPerWorker: 32,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  }).on('error', () => undefined);
}

/** Reads pages on threads of their own, so that the main one is free for the network. */
export class PageReader {
  private threads?: Promise<Piscina<ReadTask, Reading>>;
  private pages = 0;
  private isClosed = false;

  constructor(private readonly threadCount: number) {}

  async read(task: ReadTask): Promise<Reading> {
    if (this.threadCount === 0 || this.pages++ < PAGES_BEFORE_THREADS || this.isClosed) return readPage(task);
    this.threads ??= startThreads(this.threadCount);
    try {
      return await (await this.threads).run(task);
    } catch (error) {
      if (this.isClosed) throw error;
      // A thread that dies takes all its pages with it, and they are not to blame.
      return readPage(task);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.threads?.then((threads) => threads.destroy()).catch(() => undefined);
  }
}
