import { answerOf } from './record-answer.js';
import { hasCredibleAddress, isInDoubt, latestFindings, type SiteRecord } from './site-record.js';
import type { Gate } from '../site/gate.js';
import type { SearchOptions } from '../options.js';

const COULD_NOT_LOOK = /^(contact_page_error|browser_error|script_failed|bot_challenge)$/;

/** False when options that have changed since could give the site another result. */
export function stillHolds(record: SiteRecord, options: SearchOptions, gate: Gate): boolean {
  const { rules } = record;
  const { hosts, refused, cloaked, failure, gap } = record.browser ?? record.http;
  if (hosts.some((host) => gate.refusalOfHost(host)) || refused.some((url) => !gate.refusalOf(url)))
    return false;
  if (options.profile && !rules.profile) return false;
  // Deeper pages are read only for a site that answers and still has no address.
  if (options.thorough && !rules.thorough && !record.http.failure && !failure && !hasCredibleAddress(record))
    return false;
  if (rules.skipCloaked !== options.skipCloaked && cloaked.length > 0) return false;
  // What DNS said of a host is not stored, so every site that was allowed a private address is in doubt.
  if (rules.allowPrivate !== options.allowPrivate && (rules.allowPrivate || failure === 'private_address'))
    return false;
  if (rules.respectRobots === options.respectRobots) return true;
  const metRobots = [failure, gap, record.http.gap].includes('robots');
  return rules.respectRobots && !metRobots;
}

/** True for a site that could not be looked at in full: what `--retry-errors` redoes. */
export function hasFailed(record: SiteRecord, options: SearchOptions): boolean {
  const { status, reason } = answerOf(record, options.browser ? 'on' : 'off');
  return status === 'website_error' || COULD_NOT_LOOK.test(reason ?? '');
}

/** True for a site that the next run redoes by itself. Release 0.2.0 marked those only by their reason. */
export function isOursToRedo(record: SiteRecord, { browser }: SearchOptions): boolean {
  return isInDoubt(browser ? record : { ...record, browser: null }) || record.http.failure === 'proxy_error';
}

/** True for a site that showed an address, or was read in full: what is worth remembering. */
export function isSettled(record: SiteRecord): boolean {
  const { failure, gap, warnings } = latestFindings(record);
  if (warnings.includes('profile_incomplete')) return false;
  return (
    hasCredibleAddress(record) || (!isInDoubt(record) && (failure === 'parked' || (failure ?? gap) === null))
  );
}
