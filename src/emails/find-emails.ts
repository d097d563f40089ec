import { z } from 'zod';
import { createLog } from '../shared/log.js';
import { parseOptions } from '../shared/parse-options.js';
import { UsageError } from '../shared/usage-error.js';
import { Condition } from './engine/condition.js';
import { Engine } from './engine/engine.js';
import { type ResultFields, resultFields } from './io/output/result-fields.js';
import { finalAnswer } from './look-up.js';
import { MailCheck } from './mail/mail-check.js';
import { type CrawlOptions, crawlOptionsSchema } from './options.js';
import type { Answer } from './result/answer.js';
import { isSite, siteOrAnswer } from './site/cell-answer.js';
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
type Entries = Iterable<Entry> | AsyncIterable<Entry>;

/** The list is read no further while this many results wait to be taken. */
const MOST_UNREAD = 1000;
const entrySchema = z.string().nullish();

/** A list on its way through an engine, with the results kept until they are read. */
class ListSearch {
  private readonly state = new Condition();
  private readonly unread: EmailResult[] = [];
  /** The sites in flight, each shared by all the entries that name it. */
  private readonly searches = new Map<string, Promise<Answer>>();
  private readonly mailCheck?: MailCheck;
  private unanswered = 0;
  private end?: { error?: unknown };

  constructor(
    private readonly engine: Engine,
    entries: Entries,
  ) {
    if (engine.options.verifyMx) this.mailCheck = new MailCheck(engine.options.dnsServer);
    this.feed(entries).then(() => this.finish({}), this.fail);
  }

  /** Undefined after the last result. */
  async next(): Promise<EmailResult | undefined> {
    await this.state.until(() => this.unread.length > 0 || this.end !== undefined);
    const result = this.unread.shift();
    this.state.changed();
    if (!result && this.end && 'error' in this.end) throw this.end.error;
    return result;
  }

  readonly fail = (error: unknown): void => this.finish({ error });

  private finish(end: { error?: unknown }): void {
    this.end ??= end;
    this.state.changed();
  }

  private async feed(entries: Entries): Promise<void> {
    let count = 0;
    for await (const entry of entries) {
      await this.state.until(() => this.unread.length < MOST_UNREAD || this.end !== undefined);
      await this.engine.room();
      if (this.end) return;
      if (!entrySchema.safeParse(entry).success)
        throw new UsageError(`sites[${count}]: give a website as a string`);
      this.answer(count++, entry ?? '').catch(this.fail);
    }
    await this.state.until(() => this.unanswered === 0);
  }

  private async answer(index: number, website: string): Promise<void> {
    this.unanswered++;
    const site = siteOrAnswer(website, this.engine.gate);
    const answer = isSite(site) ? await this.sharedSearch(site) : site;
    this.unread.push({ index, website, ...resultFields(answer, this.engine.options) });
    this.unanswered--;
    this.state.changed();
  }

  private sharedSearch(site: Site): Promise<Answer> {
    const searching = this.searches.get(site.key) ?? this.search(site);
    this.searches.set(site.key, searching);
    return searching;
  }

  private async search(site: Site): Promise<Answer> {
    const answer = finalAnswer(await this.engine.search(site), this.engine.options);
    this.searches.delete(site.key);
    return this.mailCheck?.apply(answer) ?? answer;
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
  sites: Entries,
  { signal, ...given }: FindEmailsOptions = {},
): AsyncGenerator<EmailResult, void> {
  const options = parseOptions(crawlOptionsSchema, given, (name) => `options.${name}`);
  signal?.throwIfAborted();
  const engine = await Engine.open(options, { log: createLog(options.logLevel ?? 'off') });
  const list = new ListSearch(engine, typeof sites === 'string' ? [sites] : sites);
  let closing: Promise<void> | undefined;
  const stop = (): void => {
    list.fail(signal?.reason);
    closing ??= engine.close();
  };
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    for (let result; (result = await list.next()); yield result) signal?.throwIfAborted();
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
    await closing;
  }
}
