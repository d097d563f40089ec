import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@apify/log';
import { Actor } from 'apify';
import { awaitsBrowser, type Job, type Searcher, type SiteRecord } from '../../emails/index.js';
import type { Input } from '../input.js';
import { isMigration } from '../stop.js';
import { ChildRun } from './child-run.js';
import { childRunId } from './child-start.js';
import { splitIntoShards } from './shard-lists.js';

const CHECK_EVERY_MS = 3000;

/** A crawl that child runs do. Their records become this run's, and so its rows stay in input order. */
export function shardedCrawl(job: Job, input: Input, log: Log, signal: AbortSignal): Searcher {
  const searchAll: Searcher['searchAll'] = async (work) => {
    const store = await Actor.openKeyValueStore();
    const run = await Actor.apifyClient.run(Actor.getEnv().actorRunId ?? '').get();
    if (!run) throw new Error('The platform does not know this run.');
    const children: ChildRun[] = [];
    let unrendered = 0;
    const save = (record: SiteRecord): Promise<void> => {
      signal.throwIfAborted();
      if (awaitsBrowser(record)) unrendered++;
      else if (record.browser) unrendered--;
      return work.save(record);
    };

    try {
      for (const index of await splitIntoShards(job, input.shards, store, signal))
        children.push(new ChildRun(await childRunId({ run, store, input }, index), log));
      for (;;) {
        signal.throwIfAborted();
        for (const child of children) if (!child.isDone) await child.check(save);
        if (children.every(({ isDone }) => isDone)) return { browserUnavailable: unrendered > 0 };
        await sleep(CHECK_EVERY_MS, undefined, { signal });
      }
    } catch (error) {
      // A resurrected parent resurrects them. Through a migration they just go on.
      if (!isMigration(signal.reason)) await Promise.all(children.map((child) => child.abort()));
      throw error;
    }
  };
  return { searchAll };
}
