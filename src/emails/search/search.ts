import type { Log } from '@apify/log';
import { mergeDetails, noDetails } from '../read/fields/details.js';
import { isCredible } from '../read/fields/emails/ranking.js';
import type { Reading, ReadOptions } from '../read/read-page.js';
import type { EmailSource } from '../result/answer.js';
import type { Findings, SiteRecord } from '../result/site-record.js';
import type { Gate } from '../site/gate.js';
import { isEntryUrl } from '../site/entry-url.js';
import { shareName } from '../site/names.js';
import { Scope } from '../site/scope.js';
import type { Site } from '../site/website-cell.js';
import { withAddresses } from './addresses.js';
import { entryOf, withPage } from './entries.js';
import { asGuest, isElsewhere, isLost, withDoubt } from './landing.js';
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
    placements: {},
    entry: null,
    ownSite: null,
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

  /** Only a credible address ends the search. One from a page that has led on to the business's own site does not. */
  get isSettled(): boolean {
    const { emails, entry, ownSite } = this.findings;
    return emails.some(
      (detail) => isCredible(detail) && !(ownSite && entry && shareName(detail.url, entry.url)),
    );
  }

  /** The site whose pages are read. Where only the URL's shape suggests a directory, that is the whole host. */
  get siteUrl(): string {
    const url = this.findings.ownSite ?? this.context.site.url;
    const { pathname } = new URL(url);
    const scope = pathname === '/' ? undefined : new Scope(url);
    return !scope || scope.ownsRoot || scope.isSurelyShared ? url : new URL('/', url).href;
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
    if (hasMoved && isLost(url, reading)) return false;
    const hasLeft = hasMoved && isElsewhere(url, reading);
    const isHomepage = source.endsWith('homepage');
    if (hasLeft && isHomepage) this.warn('redirected_elsewhere');
    const { findings, context } = this;
    if (isHomepage && !reading.refresh && !findings.ownSite)
      findings.entry ??= entryOf(context.site.url, reading, findings.warnings.includes('dead_deep_link'));
    this.take(hasLeft && !isHomepage ? asGuest(reading) : reading, source);
    return true;
  }

  /** Adds what a page showed. */
  take(asRead: Reading, source: EmailSource): void {
    const { findings } = this;
    const hasMoved = findings.ownSite !== null || findings.warnings.includes('redirected_elsewhere');
    const reading = hasMoved ? withDoubt(asRead) : asRead;
    findings.pagesVisited++;
    this.readings.push(reading);
    if (reading.isCut) this.warn('page_truncated');
    if (reading.parked) return;
    findings.entry &&= withPage(findings.entry, reading);
    findings.cloaked = union(findings.cloaked, reading.cloaked);
    // A browser undoes most cloaks, so what it shows may be what an earlier level left out.
    const withheld = source.startsWith('browser') ? this.withheld : [];
    const shown = reading.emails.filter(({ email }) => !withheld.includes(email));
    Object.assign(findings, withAddresses(findings, { ...reading, emails: shown }, source));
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
      siteUrl: this.siteUrl,
      thorough: rules.thorough && !label.startsWith('browser'),
      wantsNames: this.findings.entry !== null || isEntryUrl(site.url),
      skipCloaked: rules.skipCloaked,
      profile: rules.profile,
      wantsLinks: label.endsWith('homepage'),
    };
  }

  private get timeLeftMs(): number {
    return SITE_BUDGET_MS - this.findings.spentMs;
  }
}
