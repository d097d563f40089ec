import type { Log } from '@apify/log';
import type { Options } from '../options.js';
import type { Visit } from './browser.js';
import { Pacing, wait } from './pacing.js';

/** The marketplace keeps turning the browser away. */
export class Blocked extends Error {
  constructor(url: string, cause: string) {
    super(
      `${new URL(url).host} is blocking this browser (${cause}). Progress is saved. Wait 15 to 30 minutes, then run the same ` +
        'command with --reset-profile, and --headed if you can. If the site fails on your phone too, it is down.',
    );
  }
}

/** What the caller wants of a page. */
export interface Errand<Result> {
  kind: 'search' | 'detail';
  url: string;
  /** The result, or nothing if the visit did not bring one. */
  accept(visit: Visit): Result | undefined;
  /** Other listings of the site, to tell a block from one bad page. */
  witnesses?(): string[];
}

export type Outcome<Result> = { result: Result } | { error: string };

/** Who is at fault: the site's bot defence, the site as a whole or the network, or only this page. */
type Fault = 'block' | 'outage' | 'page';

const isChallenged = ({ status, reading }: Visit): boolean =>
  status === 429 || reading?.kind === 'bot_challenge';
/** The firewall answers with these, but so does a listing that is merely broken. */
const isRefused = ({ status }: Visit): boolean => status === 403 || status === 500;
const hasFailed = (visit: Visit): boolean =>
  isChallenged(visit) || isRefused(visit) || visit.status > 500 || [0, 407].includes(visit.status);

function describe({ status, reading, failure }: Visit): string {
  if (reading?.kind === 'bot_challenge') return 'a challenge page';
  return status >= 400 ? `HTTP ${status}` : (failure ?? 'the page could not be read');
}

/** Opens pages politely: a warm-up, pauses, retries, and a stop when the site says no. */
export class Visitor {
  private readonly pacing: Pacing;
  private readonly warmOrigins = new Set<string>();

  constructor(
    private readonly open: (url: string) => Promise<Visit>,
    private readonly options: Options,
    private readonly log: Log,
    private readonly signal: AbortSignal,
  ) {
    this.pacing = new Pacing(options);
  }

  /** One page's error is an outcome. A block or an outage that outlasts the retries is thrown. */
  async fetch<Result>(errand: Errand<Result>): Promise<Outcome<Result>> {
    const { retries, retryDelay, blockWait } = this.options;
    const { url, kind } = errand;
    await this.warmUp(new URL(url).origin);
    await wait(this.pacing.next(kind), this.signal);

    let fault: Fault | undefined;
    for (let attempt = 1; ; attempt++) {
      const visit = await this.open(url);
      const result = isChallenged(visit) ? undefined : errand.accept(visit);
      if (result !== undefined) return { result };

      const cause = describe(visit);
      const isLast = attempt > retries;
      // Asking around costs requests, so a page found to be at fault is checked again only at the end.
      if (fault !== 'page' || isLast || isChallenged(visit)) fault = await this.blame(visit, errand);
      if (isLast && fault === 'block') throw new Blocked(url, cause);
      if (isLast && fault === 'outage') {
        throw new Error(
          `${new URL(url).host} cannot be reached (${cause}). Progress is saved: check the connection${this.options.proxy ? ' and --proxy' : ''}, and run the same command.`,
        );
      }
      if (isLast) return { error: cause };

      const seconds = fault === 'block' ? blockWait : Number((attempt * retryDelay).toFixed(3));
      this.log.warning(
        `[retry] ${url}: ${fault === 'block' ? `blocked (${cause})` : cause}; retry ${attempt} of ${retries} in ${seconds} s`,
      );
      await wait(seconds, this.signal);
    }
  }

  /** One visit after the warm-up, whatever it brings. */
  async look(url: string): Promise<Visit> {
    await this.warmUp(new URL(url).origin);
    await wait(this.pacing.next('detail'), this.signal);
    return this.open(url);
  }

  /** The homepage sets the cookies that a visitor would arrive with. */
  private async warmUp(origin: string): Promise<void> {
    if (this.warmOrigins.has(origin)) return;
    this.warmOrigins.add(origin);
    this.log.info(`[browser] warming up at ${origin}/`);
    await this.open(`${origin}/`);
  }

  private async failsToo(url: string): Promise<boolean> {
    await wait(this.pacing.next('detail'), this.signal);
    return hasFailed(await this.open(url));
  }

  private async blame(visit: Visit, errand: Errand<unknown>): Promise<Fault> {
    if (isChallenged(visit)) return 'block';
    if (!hasFailed(visit)) return 'page';
    const wider = isRefused(visit) ? 'block' : 'outage';
    if (await this.failsToo(new URL('/', errand.url).href)) return wider;
    // The homepage may come from a cache. One listing that answers shows that the others are not barred.
    const witnesses = errand.witnesses?.() ?? [];
    for (const witness of witnesses) if (!(await this.failsToo(witness))) return 'page';
    return witnesses.length > 0 ? wider : 'page';
  }
}
