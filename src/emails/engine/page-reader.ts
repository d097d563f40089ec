import type { Piscina } from 'piscina';
import type { Reading, ReadTask } from '../read/read-page.js';

/** A short list is over before a thread has paid for its start. */
const PAGES_BEFORE_THREADS = 30;

async function startThreads(count: number): Promise<Piscina<ReadTask, Reading>> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('../read/read-page.js', import.meta.url).href,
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
  private here?: Promise<(task: ReadTask) => Reading>;
  private pages = 0;
  private isClosed = false;

  constructor(private readonly threadCount: number) {}

  /** For a list that is known to be long, the threads load while the main one loads the crawler. */
  async prepare(sites: number): Promise<void> {
    if (this.threadCount > 0 && sites > PAGES_BEFORE_THREADS) await this.pool();
  }

  /** An urgent page does not wait behind those that the threads have taken. */
  async read(task: ReadTask, { isUrgent = false } = {}): Promise<Reading> {
    const isWorthThreads =
      !isUrgent && this.threadCount > 0 && (this.threads || this.pages++ >= PAGES_BEFORE_THREADS);
    if (isWorthThreads && !this.isClosed) {
      try {
        return await (await this.pool()).run(task);
      } catch (error) {
        // A thread that dies takes all its pages with it, and they are not to blame.
        if (this.isClosed) throw error;
      }
    }
    // A copy, as a thread's answer is: V8 keeps the whole page alive behind every string cut from it.
    return structuredClone((await this.localReader())(task));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.threads?.then((threads) => threads.destroy()).catch(() => undefined);
  }

  private pool(): Promise<Piscina<ReadTask, Reading>> {
    return (this.threads ??= startThreads(this.threadCount));
  }

  private localReader(): Promise<(task: ReadTask) => Reading> {
    return (this.here ??= import('../read/read-page.js').then(({ readPage }) => readPage));
  }
}
