import type { Reading, ReadOptions } from '../read/read-page.js';
import type { Reason } from '../result/reasons.js';

/** What the crawlers route a request by. A `file`, such as a sitemap, comes back as text. */
export type Route =
  'homepage' | 'contact_page' | 'robots' | 'file' | 'browser_homepage' | 'browser_contact_page';

/** One request that a level asks for. Over HTTP it is a single hop: redirects come back as outcomes. */
export interface PageRequest {
  label: Route;
  url: string;
  timeoutMs: number;
  readOptions: ReadOptions;
  /** A wait before it, which holds no slot. */
  delayMs?: number;
  /** Addresses that must not end a render early. */
  ignore?: readonly string[];
}

export interface Failure {
  kind: 'failure';
  reason: Reason;
  /** No connection was made, so another spelling of the site may do better. */
  unreachable?: boolean;
  /** Absent when the site itself has spoken. `unclear` is silence, or an answer that a proxy may have given. */
  fault?: 'ours' | 'unclear';
  retryAfterMs?: number;
  /** What the server that gave an error status calls itself. */
  server?: string;
  /** The redirect target that was refused, or the script or data that did not load. */
  target?: string;
  /** What a page showed although it did not load in full. */
  shown?: Reading;
}

export interface ReadPage {
  kind: 'page';
  reading: Reading;
  warnings: string[];
  /** Its certificate is sound, but for another host. */
  isCertifiedForAnother?: boolean;
}

export type PageOutcome =
  ReadPage | { kind: 'text'; body: string } | { kind: 'redirect'; url: string } | Failure;

/** Makes a request, and says how long it took without its wait in the queue. The levels' only way out. */
export type Visit = (request: PageRequest) => Promise<{ outcome: PageOutcome; elapsedMs: number }>;

export function failure(reason: Reason, more?: Omit<Failure, 'kind' | 'reason'>): Failure {
  return { kind: 'failure', reason, ...more };
}

const MAY_PASS = /^(http_(5\d\d|408|425|429)|timeout|connection_(failed|reset)|dns_error|proxy_error)$/;
const REFUSES_PLAIN_HTTP = /^(http_40[36]|bot_challenge|bad_response)$/;

const NO_PAGE =
  /^(http_4\d\d|not_html|robots|blocklisted|advert_link|private_address|unsupported_scheme|profile_gone|parked)$/;

/** True for a dead link, or one that must not be followed: no page was missed. */
export function leadsNowhere(failed: Failure): boolean {
  return NO_PAGE.test(failed.reason) && !mayPass(failed) && !isRefusal(failed);
}

export function mayPass({ reason }: Failure): boolean {
  return MAY_PASS.test(reason);
}

/** True when the site is alive but turned the client away or garbled its answer, so that a browser may get in. */
export function isRefusal({ reason }: Failure): boolean {
  return REFUSES_PLAIN_HTTP.test(reason);
}
