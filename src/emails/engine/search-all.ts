import { setMaxListeners } from 'node:events';
import { unlessAborted } from '../../shared/unless-aborted.js';
import { awaitsBrowser, type SiteRecord } from '../result/site-record.js';
import type { Site } from '../site/website-cell.js';
import type { SearchRequest } from './open-search.js';
import type { Task, Work, WorkEnd } from './work.js';

interface OpenEngine {
  room(): Promise<void>;
  search(site: Site, request: SearchRequest): Promise<SiteRecord>;
}

/** Feeds a list's sites to an engine as it has room for them. */
export async function searchAll(engine: OpenEngine, work: Work, interrupted?: AbortSignal): Promise<WorkEnd> {
  const { options } = work;
  const fault = new AbortController();
  const signal = AbortSignal.any([fault.signal, ...(interrupted ? [interrupted] : [])]);
  setMaxListeners(0, signal);
  const open = new Set<Promise<void>>();
  const end = { browserUnavailable: false };

  const onHandover = (record: SiteRecord): Promise<void> => work.save(record);
  const searchAndSave = async ({ site, record: from }: Task): Promise<void> => {
    const record = await engine.search(site, { options, from, signal, onHandover });
    if (options.browser && awaitsBrowser(record)) end.browserUnavailable = true;
    else await work.save(record);
  };
  try {
    for await (const task of work.tasks) {
      await unlessAborted(engine.room(), signal);
      const searching: Promise<void> = searchAndSave(task)
        .catch((error: unknown) => fault.abort(error))
        .finally(() => open.delete(searching));
      open.add(searching);
    }
  } catch (error) {
    fault.abort(error);
  }
  await Promise.all(open);
  signal.throwIfAborted();
  return end;
}
