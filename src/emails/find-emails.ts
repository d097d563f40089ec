import { z } from 'zod';
import { createLog } from '../shared/log.js';
import { parseOptions } from '../shared/parse-options.js';
import { UsageError } from '../shared/usage-error.js';
import { Condition } from './engine/condition.js';
import { MemoryBacklog, type Work } from './engine/work.js';
import { MailCheck } from './mail/mail-check.js';
import { type CrawlOptions, crawlOptionsSchema } from './options.js';
import { type ResultFields, resultFields } from './io/output/result-fields.js';
import type { Answer } from './result/answer.js';
import { answerOf, type BrowserState } from './result/record-answer.js';
import { awaitsBrowser, type SiteRecord } from './result/site-record.js';
import { isSite, siteOrAnswer } from './site/cell-answer.js';
import { Gate } from './site/gate.js';
import type { Site } from './site/website-cell.js';

/** The CLI's crawl flags, in camel case, and a signal that stops the crawl. */
export type FindEmailsOptions = Partial<CrawlOptions> & { signal?: AbortSignal };

/** The answer for one entry of the list. */
export interface EmailResult extends ResultFields {
  /** The entry's position in the list, from 0. */
  index: number;
  /** The entry as it was given. */
  website: string;
}

type Entry = string | null | undefined;
type Asker = Pick<EmailResult, 'index' | 'website'>;

/** The list is read no further while this many results wait to be taken. */
const MOST_UNREAD = 1000;
const entrySchema = z.string().nullish();

/** A list's work for a crawl, with the answers kept until they are read. */
class ListWork implements Work {
  readonly backlog = new MemoryBacklog();
  readonly state = new Condition();
  readonly unread: (Asker & { answer: Promise<Answer> | Answer })[] = [];
  readonly sites: AsyncIterable<Site>;
  /** The entries that wait for each site in flight. */
  private readonly askers = new Map<string, Asker[]>();
  private readonly owed = new Map<string, SiteRecord>();
  private readonly mailCheck?: MailCheck;

  constructor(
    entries: Iterable<Entry> | AsyncIterable<Entry>,
    private readonly options: CrawlOptions,
  ) {
    this.sites = this.sitesIn(entries);
    if (options.verifyMx) this.mailCheck = new MailCheck(options.dnsServer);
  }

  save(record: SiteRecord): Promise<void> {
    if (this.options.browser && awaitsBrowser(record)) {
      this.owed.set(record.site.key, record);
      this.backlog.records.push(record);
    } else this.answer(record, this.options.browser ? 'on' : 'off');
    return Promise.resolve();
  }

  /** Answers the sites that waited in vain for a browser. */
  giveUpOnBrowser(): void {
    for (const record of this.owed.values()) this.answer(record, 'unavailable');
  }

  private answer(record: SiteRecord, browser: BrowserState): void {
    const answer = this.mailCheck?.apply(answerOf(record, browser)) ?? answerOf(record, browser);
    for (const asker of this.askers.get(record.site.key) ?? []) this.unread.push({ ...asker, answer });
    this.askers.delete(record.site.key);
    this.owed.delete(record.site.key);
    this.state.changed();
  }

  private async *sitesIn(entries: Iterable<Entry> | AsyncIterable<Entry>): AsyncGenerator<Site> {
    const gate = new Gate(this.options);
    let index = 0;
    for await (const entry of entries) {
      await this.state.until(() => this.unread.length < MOST_UNREAD);
      if (!entrySchema.safeParse(entry).success)
        throw new UsageError(`sites[${index}]: give a website as a string`);
      const asker = { index: index++, website: entry ?? '' };
      const site = siteOrAnswer(asker.website, gate);
      if (!isSite(site)) {
        this.unread.push({ ...asker, answer: site });
        this.state.changed();
      } else if (!this.askers.get(site.key)?.push(asker)) {
        this.askers.set(site.key, [asker]);
        yield site;
      }
    }
  }
}

/**
 * Finds each website's published contact email. Yields one result per entry, as each is ready, so not in
 * the list's order. Nothing is stored. Leaving the loop or aborting `signal` stops the crawl and its browser.
 *
 * @example
 * for await (const { website, best_email } of findEmails(['acme.example'])) console.log(website, best_email);
 */
export async function* findEmails(
  sites: Iterable<Entry> | AsyncIterable<Entry>,
  { signal, ...given }: FindEmailsOptions = {},
): AsyncGenerator<EmailResult, void> {
  const options = parseOptions(crawlOptionsSchema, given, (name) => `options.${name}`);
  const work = new ListWork(typeof sites === 'string' ? [sites] : sites, options);
  const leaving = new AbortController();
  const { crawl } = await import('./engine/crawl.js');
  let isOver = false;
  const crawling = crawl(work, {
    options,
    log: createLog(options.logLevel ?? 'off'),
    signal: AbortSignal.any([leaving.signal, ...(signal ? [signal] : [])]),
  }).then(() => work.giveUpOnBrowser());
  const ended = crawling
    .catch(() => undefined)
    .then(() => {
      isOver = true;
      work.state.changed();
    });
  try {
    for (;;) {
      await work.state.until(() => work.unread.length > 0 || isOver);
      signal?.throwIfAborted();
      const next = work.unread.shift();
      if (!next) return await crawling;
      work.state.changed();
      yield { index: next.index, website: next.website, ...resultFields(await next.answer) };
    }
  } finally {
    leaving.abort();
    await ended;
  }
}
