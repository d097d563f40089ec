import { getDomain } from 'tldts';
import type { Notices } from '../notices.js';
import { Health, type Verdict } from './health.js';
import { outageError, OutageWait, type Patience } from './outage.js';

const MOST_CONTROL_SITES = 3;
/** One site that has gone silent may have done so by itself. */
const FEWEST_CONTROL_SITES = 2;
/** This many silent sites, and none that answers, are more likely an outage than a list. */
const FAIR_SAMPLE = 5;
const RETEST_AFTER_MS = 10_000;

/** A way out to the web: one of the user's proxies, or this machine's own connection. */
export interface Exit {
  proxy: URL | undefined;
  health: Health;
}

/** Whether an origin can be reached through an exit. `broken` when the proxy itself fails. */
export type Probe = (origin: string, exit: Exit) => Promise<'answer' | 'silence' | 'broken'>;

const isPlain = (origin: string): boolean => origin.startsWith('http:');

/** Keeps the latest origins of different sites, the latest last. */
function keepLatest(origins: Map<string, string>, url: string, most: number): void {
  const { origin, hostname } = new URL(url);
  const site = getDomain(hostname) ?? hostname;
  origins.delete(site);
  origins.set(site, origin);
  if (origins.size > most) origins.delete(origins.keys().next().value ?? '');
}

/** The exits, taken in turn. One that is down is passed over, and when all are, searches wait. */
export class Exits {
  readonly all: [Exit, ...Exit[]];
  /** Sites that have answered. An exit that cannot reach them is down. */
  private readonly controls = new Map<string, string>();
  /** Silent sites that nothing could clear or blame, since the last one that answered. */
  private readonly silent = new Map<string, string>();
  private readonly outage: OutageWait;
  private readonly firstAnswer: OutageWait;
  private lastSilentOrigin?: string;
  private hasWaitedInVain = false;
  private turn = 0;

  constructor(
    proxies: readonly string[],
    private readonly probe: Probe,
    private readonly notices: Notices,
    patience: Patience,
  ) {
    const [first, ...more] = proxies.map((proxy) => this.exitThrough(new URL(proxy)));
    this.all = [first ?? this.exitThrough(undefined), ...more];
    this.outage = new OutageWait(patience, () => this.isAnyBack());
    this.firstAnswer = new OutageWait(patience, () => this.hasAnyAnswered());
  }

  get controlSites(): string[] {
    return [...this.controls.values()];
  }

  addControlSite(url: string): void {
    keepLatest(this.controls, url, MOST_CONTROL_SITES);
  }

  /** The next in turn, and another than `except` if there is one. */
  next(except?: Exit): Exit {
    const exit = this.pick(this.turn++);
    return exit === except ? this.pick(this.turn++) : exit;
  }

  /** The same exit for each of a host's connections, as sites that tie a session to an address need. */
  forHost(hostname: string): Exit {
    return this.pick(Buffer.from(hostname).reduce((sum, byte) => sum + byte, 0));
  }

  noteAnswer(exit: Exit, url: string, sentMs: number): void {
    exit.health.noteAnswer(sentMs);
    this.addControlSite(url);
    this.silent.clear();
    this.hasWaitedInVain = false;
  }

  /** Finds out whether the exit is to blame for a request that got no answer. */
  async noteSilence(exit: Exit, url: string): Promise<Verdict> {
    this.lastSilentOrigin = new URL(url).origin;
    const verdict = await exit.health.check();
    if (verdict === 'unknown') keepLatest(this.silent, url, FAIR_SAMPLE);
    return verdict;
  }

  /** Waits while every exit is down, and throws `OutageError` if that lasts. */
  async ready(): Promise<void> {
    if (this.all.some(({ health }) => !health.isDown)) return;
    this.notices.note(this.all[0].proxy ? 'proxy_down' : 'network_down');
    if (await this.outage.ends()) return;
    // The control sites may be what has gone, so later searches get their try.
    for (const { health } of this.all) health.isDown = false;
    throw outageError(
      this.all[0].proxy
        ? 'The proxy takes no connection, refuses the login or reaches no site. Check --proxy.'
        : 'The network seems to be down: sites that answered earlier cannot be reached.',
    );
  }

  /** For a search that nothing could clear or blame. True if a site has answered, so that a second try would tell. */
  async untilAnyAnswers(): Promise<boolean> {
    if (this.silent.size < FAIR_SAMPLE || this.hasWaitedInVain) return this.controls.size > 0;
    this.notices.note('no_answer_yet');
    this.hasWaitedInVain = !(await this.firstAnswer.ends());
    return !this.hasWaitedInVain;
  }

  private exitThrough(proxy: URL | undefined): Exit {
    const exit: Exit = { proxy, health: new Health(() => this.judge(exit)) };
    return exit;
  }

  private pick(turn: number): Exit {
    const sound = this.all.filter(({ health }) => !health.isDown);
    if (sound.length === this.all.length || sound.length === 0) return this.at(turn);
    this.notices.note('proxy_passed_over');
    const { health } = this.at(turn);
    if (health.isDown && performance.now() - health.downAtMs > RETEST_AFTER_MS) void health.test();
    return sound[turn % sound.length] ?? this.all[0];
  }

  private at(turn: number): Exit {
    return this.all[turn % this.all.length] ?? this.all[0];
  }

  private async judge(exit: Exit): Promise<Verdict> {
    // Over https a connection is enough, and no request is made.
    const [latest, ...others] = this.controlSites
      .reverse()
      .sort((a, b) => Number(isPlain(a)) - Number(isPlain(b)));
    // With no site to ask for, a proxy can still show that it takes no connection.
    const first = latest ?? (exit.proxy && this.lastSilentOrigin);
    if (!first) return 'unknown';
    const results = [await this.probe(first, exit)];
    if (results[0] !== 'answer')
      results.push(...(await Promise.all(others.map((url) => this.probe(url, exit)))));
    if (results.includes('answer')) return 'works';
    return results.length >= FEWEST_CONTROL_SITES || results.includes('broken') ? 'down' : 'unknown';
  }

  private async isAnyBack(): Promise<boolean> {
    if (this.all.some(({ health }) => !health.isDown)) return true;
    this.notices.note(this.all[0].proxy ? 'proxy_down' : 'network_down');
    const { health } = this.at(this.turn++);
    health.isDown = (await health.test()) === 'down';
    return !health.isDown;
  }

  private async hasAnyAnswered(): Promise<boolean> {
    if (this.silent.size < FAIR_SAMPLE) return true;
    this.notices.note('no_answer_yet');
    const [exit, sentMs, origins] = [
      this.next(),
      performance.now(),
      [...this.controlSites, ...this.silent.values()],
    ];
    const origin = origins[this.turn % origins.length] ?? '';
    if ((await this.probe(origin, exit)) === 'answer') this.noteAnswer(exit, origin, sentMs);
    return this.silent.size < FAIR_SAMPLE;
  }
}
