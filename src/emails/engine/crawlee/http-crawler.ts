import type { Request } from '@crawlee/core';
import { isolatedConfig } from '../../../shared/crawlee/isolated-config.js';
import { loadCheerioCrawler } from '../../../shared/crawlee/load.js';
import { leaveSigintAlone } from '../../../shared/crawlee/sigint.js';
import type { PageOutcome } from '../../search/visit.js';
import type { CrawlTools } from '../crawl-tools.js';
import { type Download, download, type Passage } from '../http/download.js';
import { outcomeOfFile, outcomeOfPage, outcomeOfRobots } from '../http/outcomes.js';
import { isUrgent } from '../rank.js';
import { crawlerSettings } from './crawler-settings.js';
import type { QueuedRequest, VisitQueue } from './visit-queue.js';

const { CheerioCrawler, createCheerioRouter } = loadCheerioCrawler();

export type QueuedDownload = QueuedRequest & Passage;
type Handler = (answer: Download, queued: QueuedDownload) => Promise<PageOutcome> | PageOutcome;

/** Levels 1 and 2: one CheerioCrawler, routed by the level's label. */
export class HttpCrawler extends CheerioCrawler {
  constructor(queue: VisitQueue<QueuedDownload>, { network, reader }: CrawlTools) {
    const route =
      (handle: Handler) =>
      async ({ request }: { request: Request }): Promise<void> => {
        const queued = queue.queuedAs(request);
        try {
          queued.signal.throwIfAborted();
          const answer = await download(queued.request, queued, network.clock);
          queued.outcome = answer.kind === 'failure' ? answer : await handle(answer, queued);
        } catch (error) {
          queued.error = error as Error;
        }
      };
    const readPage = route((answer, queued) =>
      outcomeOfPage(answer, queued.request, (task) => reader.read(task, { isUrgent: isUrgent(queued) })),
    );
    const router = createCheerioRouter();
    router.addHandler('homepage', readPage);
    router.addHandler('contact_page', readPage);
    router.addHandler(
      'robots',
      route((answer, { request }) => outcomeOfRobots(answer, request)),
    );
    router.addHandler(
      'file',
      route((answer, { request }) => outcomeOfFile(answer, request)),
    );
    super({ ...crawlerSettings(queue), requestHandler: router }, isolatedConfig());
  }

  protected override async _init(): Promise<void> {
    await super._init();
    leaveSigintAlone(this.autoscaledPool);
  }

  /** Crawlee's version remembers every domain for good, even with no delay set. */
  protected override delayRequest(): boolean {
    return false;
  }
}
