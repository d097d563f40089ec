import { Readable } from 'node:stream';
import { errorLine } from '../../shared/error-code.js';
import { crawl, type CrawlContext } from '../engine/crawl.js';
import { MemoryBacklog } from '../engine/work.js';
import { awaitsBrowser, type SiteRecord } from '../result/site-record.js';
import type { Outcome, Task } from './batch.js';

/** A quiet crawl ends: that frees its browser, and shows which sites have waited for one in vain. */
const QUIET_MS = 3000;

interface OpenSite {
  answer: Promise<SiteRecord | undefined>;
  give(record: SiteRecord | undefined): void;
}

/**
 * One crawl that batches join as they come. They share its sockets and its browser, and the slowest
 * site of one batch keeps no other waiting.
 */
export class SharedCrawl {
  /** Resolves when the crawl has put its things away. */
  readonly ended: Promise<void>;
  private readonly sites = new Readable({ objectMode: true, read: () => undefined });
  private readonly backlog = new MemoryBacklog();
  private readonly open = new Map<string, OpenSite>();
  /** The records of levels 1 and 2, in case no browser starts. */
  private readonly unrendered = new Map<string, SiteRecord>();
  private readonly quiet = setTimeout(() => this.closeUnlessFetching(), QUIET_MS);
  private isClosed = false;
  private fault?: string;

  constructor(
    private readonly context: CrawlContext,
    private readonly witnesses: string[],
    private readonly onAnswer: () => void,
  ) {
    // The first batch joins before the start: an idle crawl does not notice what is added to its backlog.
    this.ended = Promise.resolve().then(() => this.run());
  }

  get takesMore(): boolean {
    return !this.isClosed;
  }

  get openSites(): number {
    return this.open.size;
  }

  async search(tasks: Task[]): Promise<Outcome> {
    this.quiet.refresh();
    const answers = await Promise.all(tasks.map((task) => this.start(task)));
    const records = answers.flatMap((record) => record ?? []);
    return { records, fault: this.fault, hasReachedNoHost: this.witnesses.length === 0 };
  }

  /** The crawl takes no more, and ends once it has done what it has. */
  close(): void {
    if (!this.isClosed) this.sites.push(null);
    this.isClosed = true;
    clearTimeout(this.quiet);
  }

  private closeUnlessFetching(): void {
    if (this.open.size > this.unrendered.size) this.quiet.refresh();
    else this.close();
  }

  private start({ site, record }: Task): OpenSite['answer'] {
    const running = this.open.get(site.key);
    if (running) return running.answer;
    let give: OpenSite['give'] = () => undefined;
    const answer = new Promise<SiteRecord | undefined>((resolve) => (give = resolve));
    this.open.set(site.key, { answer, give });
    if (record) this.save(record);
    else this.sites.push(site);
    return answer;
  }

  private save(record: SiteRecord): void {
    this.quiet.refresh();
    if (!this.context.options.browser || !awaitsBrowser(record)) return this.answer(record.site.key, record);
    this.unrendered.set(record.site.key, record);
    this.backlog.records.push(record);
  }

  private answer(key: string, record: SiteRecord | undefined): void {
    this.open.get(key)?.give(record);
    this.open.delete(key);
    this.unrendered.delete(key);
    this.onAnswer();
  }

  private async run(): Promise<void> {
    const { sites, backlog, context, witnesses } = this;
    const save = (record: SiteRecord): Promise<void> => Promise.resolve(this.save(record));
    try {
      await crawl({ sites, backlog, save, witnesses }, context);
    } catch (error) {
      if (!context.signal?.aborted) this.fault = errorLine(error);
      this.unrendered.clear();
    }
    this.close();
    for (const key of this.open.keys()) this.answer(key, this.unrendered.get(key));
  }
}
