import { CheerioCrawler, createCheerioRouter, type Request } from '@crawlee/cheerio';
import { isolatedConfig } from '../../../shared/crawlee/isolated-config.js';
import { leaveSigintAlone } from '../../../shared/crawlee/sigint.js';
import { errorLine } from '../../../shared/error-code.js';
import type { PageOutcome } from '../../search/visit.js';
import type { CrawlTools } from '../crawl-tools.js';
import { crawlerSettings } from '../crawler-settings.js';
import type { Ticket, VisitQueue } from '../visit-queue.js';
import { type Download, download } from './download.js';
import { outcomeOfFile, outcomeOfPage, outcomeOfRobots } from './outcomes.js';
import type { SiteSession } from './site-session.js';

type Handler = (answer: Download, ticket: Ticket<SiteSession>) => Promise<PageOutcome> | PageOutcome;

/** Levels 1 and 2: one CheerioCrawler, routed by the level's label. */
export class HttpCrawler extends CheerioCrawler {
  constructor(
    private readonly queue: VisitQueue<SiteSession>,
    private readonly tools: CrawlTools,
  ) {
    const route =
      (handle: Handler) =>
      async ({ request }: { request: Request }): Promise<void> => {
        const ticket = queue.ticketOf(request);
        const answer = await download(ticket.request, ticket.session, tools);
        ticket.outcome = answer.kind === 'failure' ? answer : await handle(answer, ticket);
      };
    const router = createCheerioRouter();
    router.addHandler(
      'homepage',
      route((answer, ticket) => outcomeOfPage(answer, ticket, tools)),
    );
    router.addHandler(
      'contact_page',
      route((answer, ticket) => outcomeOfPage(answer, ticket, tools)),
    );
    router.addHandler('robots', route(outcomeOfRobots));
    router.addHandler('file', route(outcomeOfFile));
    super({ ...crawlerSettings(queue), requestHandler: router }, isolatedConfig());
  }

  protected override async _init(): Promise<void> {
    await super._init();
    leaveSigintAlone(this.autoscaledPool);
  }

  /**
   * Takes a request from the queue straight to the router. Crawlee's own navigation has no size cap, follows
   * redirects unchecked, fails on an odd content type or charset, and parses each page twice. The timeouts
   * around it turn on async hooks, which slow every promise in the process.
   */
  protected override async _runTaskFunction(): Promise<void> {
    const request = await this.queue.fetchNextRequest();
    if (!request) return;
    try {
      await this.requestHandler({ request, log: this.log } as Parameters<typeof this.requestHandler>[0]);
    } catch (error) {
      this.tools.log.error(`${request.url}: internal_error: ${errorLine(error)}`);
    } finally {
      await this.queue.markRequestHandled(request);
    }
  }
}
