import type { SearchOptions } from '../options.js';
import type { SiteRecord } from '../result/site-record.js';
import type { SearchContext } from '../search/search.js';
import type { PageOutcome, PageRequest, Visit } from '../search/visit.js';
import { errorCode, errorLine } from '../../shared/error-code.js';
import { type Attempt, Spoiled } from './attempt.js';
import type { CrawlTools } from './crawl-tools.js';
import { OutageError } from './network/outage.js';
import type { Priority, Ranked } from './rank.js';

/** One site's search, as the engine holds it. */
export interface OpenSearch extends Ranked, Pick<SearchContext, 'site' | 'rules'> {
  trace?: (request: PageRequest, outcome: PageOutcome) => void;
}

export class NoBrowserError extends Error {
  constructor(cause: unknown) {
    super('No browser can start', { cause });
  }
}

export function contextOf(
  { site, rules, trace }: OpenSearch,
  visit: Visit,
  { gate, log }: CrawlTools,
): SearchContext {
  const traced: Visit = async (request) => {
    const result = await visit(request);
    trace?.(request, result.outcome);
    return result;
  };
  return { site, rules, gate, log, visit: trace ? traced : visit };
}

/** A bug costs its one site, which gets `fallback`. A fault of this machine ends the search. */
export async function orOnBug(
  searching: Promise<SiteRecord>,
  fallback: () => SiteRecord,
  { search, attempt, log }: { search: OpenSearch; attempt: Attempt; log: CrawlTools['log'] },
): Promise<SiteRecord> {
  try {
    return await searching;
  } catch (error) {
    search.signal.throwIfAborted();
    const isKnown = [Spoiled, OutageError, NoBrowserError].some((kind) => error instanceof kind);
    if (isKnown || /^E[MN]FILE$/.test(errorCode(error))) throw error;
    log.error(`${search.site.url}: internal_error: ${errorLine(error)}`);
    attempt.noteOwnFault(search.site.url);
    return fallback();
  }
}

export interface SearchRequest extends Pick<OpenSearch, 'trace'> {
  /** The engine's own by default. What may be requested (`block`, `allowPrivate`) is always the engine's. */
  options?: SearchOptions;
  priority?: Priority;
  signal?: AbortSignal;
  /** A record that only waits for the browser. */
  from?: SiteRecord;
  /** Gets the record of levels 1 and 2 before the site goes to the browser. */
  onHandover?: (record: SiteRecord) => Promise<void>;
}
