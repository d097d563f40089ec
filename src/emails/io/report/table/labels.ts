import type { EmailSource, EmailStatus } from '../../../result/answer.js';
import { describeReason } from '../../../result/reasons.js';

export const STATUS_LABELS: Record<EmailStatus, string> = {
  found: 'Found',
  not_found: 'Not found',
  website_error: 'Website error',
  no_website: 'No website',
  blocked_domain: 'Blocked domain',
  skipped: 'Skipped',
};

export const SOURCE_LABELS: Record<EmailSource, string> = {
  homepage: 'Homepage',
  contact_page: 'Contact page',
  browser_homepage: 'Homepage in a browser',
  browser_contact_page: 'Contact page in a browser',
};

export const GRADE_LABELS = { high: 'High', medium: 'Medium', low: 'Low' };

export const GROUP_LABELS = {
  with_address: 'With an address',
  without_address: 'Without an address',
  with_person: 'With a named person',
  unsearched: 'Not searched',
  with_rejected: 'With a rejected address',
};

const WARNING_LABELS = {
  redirected_elsewhere: 'Leads to another site',
  dead_deep_link: 'The listed page is gone',
  page_truncated: 'Read only in part',
  mx_unknown: 'Mail server unknown',
  page_on_shared_site: "A page on someone else's site",
  led_to_own_site: 'Found on the site it links to',
  input_address_rejected: 'Its old address failed the checks',
  in_doubt: 'Worth another try',
  no_solicitation: 'Wants no sales mail',
};

const LABELS = new Map(
  Object.entries({ ...STATUS_LABELS, ...SOURCE_LABELS, ...GRADE_LABELS, ...GROUP_LABELS, ...WARNING_LABELS }),
);

/** A code in plain words. */
export function labelOf(code: string): string {
  return LABELS.get(code) ?? code.charAt(0).toUpperCase() + code.slice(1).replaceAll('_', ' ');
}

/** For readers who never saw the flag that the reason's own wording names. */
const PLAIN_REASONS = new Map([
  ['browser_disabled', 'The site needs a browser, and this search used none'],
  ['had_email', 'The row came with an address, and was left as it is'],
  ['cloaked', 'The site hides its address, and such addresses were to be left out'],
  ['pending', 'Not searched yet'],
]);

export const reasonText = (code: string): string => PLAIN_REASONS.get(code) ?? describeReason(code);

export const numberText = (value: number): string => value.toLocaleString('en-US');

export const countText = (value: number, one: string, many = `${one}s`): string =>
  `${numberText(value)} ${value === 1 ? one : many}`;

export const timeText = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
