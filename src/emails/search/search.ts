import type { Log } from '@apify/log';
import { mergeDetails, noDetails } from '../read/fields/details.js';
import { isCredible, rankEmails } from '../read/fields/emails/ranking.js';
import type { Reading, ReadOptions } from '../read/read-page.js';
import type { EmailSource } from '../result/answer.js';
import type { Findings, SiteRecord } from '../result/site-record.js';
import type { Gate } from '../site/gate.js';
import { Scope } from '../site/scope.js';
import type { Site } from '../site/website-cell.js';
import { asGuest, isElsewhere, withDoubt } from './landing.js';
import { failure, type PageOutcome, type PageRequest, type Route, type Visit } from './visit.js';

/** The time that one site may take over all levels. Waiting in a queue does not count. */
export const SITE_BUDGET_MS = 45_000;
const SHORTEST_USEFUL_MS = 500;

export interface SearchContext {
  site: Site;
  visit: Visit;
  gate: Gate;
  rules: SiteRecord['rules'];
  log: Log;
}

const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];

export function noFindings(): Findings {
  return {
    emails: [],
    otherEmails: [],
    cloaked: [],
    details: noDetails(),
    warnings: [],
    pagesVisited: 0,
    spentMs: 0,
    failure: null,
    gap: null,
    hosts: [],
    refused: [],
  };
}

/** One site's search: what it has found, and what it may still request. The three levels share it. */
export class Search {
  /** The text of robots.txt by origin. */
  robotsFiles: Record<string, string> = {};
  /** The URLs that this stage has asked for, and the pages that it has taken. */
  readonly requested = new Set<string>();
  readonly readings: Reading[] = [];

  constructor(
    readonly context: SearchContext,
    readonly findings: Findings = noFindings(),
  ) {}

  /** Only a credible address ends the search. */
  get isSettled(): boolean {
    return this.findings.emails.some(isCredible);
  }

  hasTimeFor(delayMs = 0): boolean {
    return this.timeLeftMs - delayMs >= SHORTEST_USEFUL_MS;
  }

  /** The failure for a URL that must not be requested. */
  refuse(url: string): PageOutcome | undefined {
    const refusal = this.context.gate.refusalOf(url);
    if (!refusal) return undefined;
    this.findings.refused = union(this.findings.refused, [url]);
    return failure(refusal);
  }

  /** Makes one request, within the site's time. */
  async request(request: Omit<PageRequest, 'readOptions'>): Promise<PageOutcome> {
    const { url, delayMs = 0 } = request;
    if (!this.hasTimeFor(delayMs) || request.timeoutMs <= 0) return failure('timeout');
    const timeoutMs = Math.min(request.timeoutMs, this.timeLeftMs - delayMs);
    this.requested.add(url);
    const readOptions = this.readOptionsFor(request.label);
    const { outcome, elapsedMs } = await this.context.visit({ ...request, timeoutMs, readOptions });
    this.findings.spentMs += Math.round(delayMs + elapsedMs);
    this.findings.hosts = union(this.findings.hosts, [new URL(url).hostname]);
    if (outcome.kind === 'failure' && request.label !== 'robots')
      this.context.log.warning(`${url}: ${outcome.reason}`);
    if (outcome.kind === 'page')
      this.findings.hosts = union(this.findings.hosts, [new URL(outcome.reading.url).hostname]);
    if (outcome.kind === 'page') this.warn(...outcome.warnings);
    return outcome;
  }

  warn(...warnings: string[]): void {
    this.findings.warnings = union(this.findings.warnings, warnings);
  }

  /** Takes the page on which a request for `url` ended. False when that shows the business's own page to be gone. */
  land(url: string, reading: Reading, source: EmailSource): boolean {
    const hasMoved = reading.url !== url;
    if (hasMoved && new Scope(url).isLostAt(reading.url)) return false;
    const hasLeft = hasMoved && isElsewhere(url, reading);
    const isHomepage = source.endsWith('homepage');
    if (hasLeft && isHomepage) this.warn('redirected_elsewhere');
    this.take(hasLeft && !isHomepage ? asGuest(reading) : reading, source);
    return true;
  }

  /** Adds what a page showed. */
  take(asRead: Reading, source: EmailSource): void {
    const { findings } = this;
    const reading = findings.warnings.includes('redirected_elsewhere') ? withDoubt(asRead) : asRead;
    findings.pagesVisited++;
    this.readings.push(reading);
    if (reading.parked) return;
    findings.cloaked = union(findings.cloaked, reading.cloaked);
    // A browser undoes most cloaks, so what it shows may be what an earlier level left out.
    const withheld = source.startsWith('browser') ? this.withheld : [];
    const shown = reading.emails.filter(({ email }) => !withheld.includes(email));
    const others = union(
      findings.otherEmails,
      reading.others.map(({ text }) => text),
    );
    findings.emails = rankEmails([...findings.emails, ...shown.map((detail) => ({ ...detail, source }))])
      // One page's word on whose address it is outweighs another page's silence.
      .filter((detail) => isCredible(detail) || !others.includes(detail.email));
    findings.otherEmails = others.filter((other) => !findings.emails.some(({ email }) => email === other));
    findings.details = mergeDetails(findings.details, reading.details);
    this.context.log.debug(`${reading.url}: candidates`, {
      kept: shown.map(({ email, method }) => `${email} (${method})`),
      dropped: [...reading.others, ...reading.dropped].map(({ text, reason }) => `${text} (${reason})`),
    });
  }

  /** The addresses that `skipCloaked` has left out. */
  get withheld(): string[] {
    return this.context.rules.skipCloaked ? this.findings.cloaked : [];
  }

  private readOptionsFor(label: Route): ReadOptions {
    const { site, rules } = this.context;
    return {
      siteUrl: site.url,
      skipCloaked: rules.skipCloaked,
      profile: rules.profile,
      wantsLinks: label.endsWith('homepage'),
    };
  }

  private get timeLeftMs(): number {
    return SITE_BUDGET_MS - this.findings.spentMs;
  }
}
