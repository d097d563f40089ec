import {
  hasCredibleAddress,
  isInDoubt,
  latestFindings,
  type SiteRecord,
  withDoubt,
} from '../result/site-record.js';
import type { PageOutcome } from '../search/visit.js';
import type { Exit } from './network/exits.js';
import type { Verdict } from './network/health.js';
import type { Network } from './network/network.js';

/** Who is to blame for what a search could not read. */
type Blame = 'nobody' | 'site' | 'outage' | 'us' | 'unknown';

/** How often a search is tried for each blame. Over plain HTTP the levels do their own retrying. */
const MOST_TRIES = {
  http: { nobody: 1, site: 1, outage: 8, us: 1, unknown: 2 },
  browser: { nobody: 1, site: 2, outage: 8, us: 2, unknown: 2 },
} satisfies Record<string, Record<Blame, number>>;

/** Cuts a search short that an outage has already spoiled. */
export class Spoiled extends Error {}

/** A page under any spelling of its scheme and host. */
const pageOf = (url: string): string => url.replace(/^https?:\/\/(www\.)?/, '');

/** One try at a search, with what is known about whose fault each of its failures was. */
export class Attempt {
  private readonly startMs = performance.now();
  private readonly checks: Promise<Verdict>[] = [];
  /** The pages that have not answered, each with the blame for its last failure. */
  private readonly unanswered = new Map<string, Promise<Blame> | Blame>();
  private isSpoiled = false;

  /** The last attempt runs to its end whatever happens, so that there is a reason to give. */
  constructor(
    private readonly network: Network,
    private readonly isLast: boolean,
  ) {}

  throwIfSpoiled(): void {
    if (this.isSpoiled && !this.isLast) throw new Spoiled();
  }

  /** Takes the outcome of a request that was sent through `exit`. */
  note(url: string, outcome: PageOutcome, { exit, sentMs }: { exit: Exit; sentMs: number }): void {
    const fault = outcome.kind === 'failure' ? outcome.fault : undefined;
    if (!fault) return void this.unanswered.delete(pageOf(url));
    const check = this.network.exits.noteSilence(exit, url);
    this.checks.push(check);
    const blame = check.then((verdict): Blame => {
      this.isSpoiled ||= verdict === 'down';
      if (fault === 'ours') return 'us';
      // Silence is the site's own only between two signs that the exit works.
      return verdict === 'works' && exit.health.firstAnswerMs < sentMs ? 'site' : 'unknown';
    });
    this.unanswered.set(pageOf(url), blame);
  }

  /** Takes a failure that is ours, and says nothing about any exit. */
  noteOwnFault(url: string): void {
    this.unanswered.set(pageOf(url), 'us');
  }

  async blameFor(record: SiteRecord): Promise<Blame> {
    const isFound = hasCredibleAddress(record);
    await Promise.all(this.checks);
    // The browser's requests are not seen one by one, so any outage may have cost it something.
    if (record.browser && !isFound && (await this.network.wasDownSince(this.startMs))) return 'outage';
    if (this.isSpoiled || (this.checks.length > 0 && this.network.clock.wokeAtMs > this.startMs))
      return 'outage';
    if (isFound) return 'nobody';
    const blames = await Promise.all([...this.unanswered.values()].map(async (blame) => blame));
    if (blames.includes('us')) return 'us';
    const { failure, gap } = latestFindings(record);
    if (blames.length === 0 || !(failure || gap)) return 'nobody';
    return blames.includes('unknown') ? 'unknown' : 'site';
  }
}

/**
 * The one rule: a record is settled only on evidence from the site itself. A search that may have failed
 * through us is tried again, once there is a way out that works. What stays unclear is marked as in doubt.
 */
export async function untilSettled(
  level: keyof typeof MOST_TRIES,
  network: Network,
  search: (attempt: Attempt) => Promise<SiteRecord>,
): Promise<SiteRecord> {
  const tries = { nobody: 0, site: 0, outage: 0, us: 0, unknown: 0 };
  for (;;) {
    await network.exits.ready();
    const attempt = new Attempt(network, tries.outage === MOST_TRIES[level].outage - 1);
    const record = await search(attempt).catch((error: unknown) => {
      if (error instanceof Spoiled) return undefined;
      throw error;
    });
    const blame = record ? await attempt.blameFor(record) : 'outage';
    const isOver = ++tries[blame] === MOST_TRIES[level][blame];
    if (!record || !(isOver || (blame === 'unknown' && !(await network.exits.untilAnyAnswers())))) continue;
    // The browser inherits the doubt of levels 1 and 2, and only an address lifts it.
    const isDoubted = isInDoubt(record) || (blame !== 'nobody' && blame !== 'site');
    return withDoubt(record, isDoubted && !hasCredibleAddress(record));
  }
}
