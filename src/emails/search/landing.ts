import { offSiteDetails } from '../read/fields/details.js';
import { domainOf } from '../read/fields/emails/address.js';
import { pageIdentity } from '../read/links/links.js';
import type { Reading } from '../read/read-page.js';
import { isEntryUrl } from '../site/entry-url.js';
import { shareName } from '../site/names.js';
import { Scope } from '../site/scope.js';
import { isShortLink } from '../site/short-links.js';

/** True when a request has been sent on to the pages of a platform or a link shortener, as one for a deleted page is. */
export function isLost(requestedUrl: string, { url }: Reading): boolean {
  if (!isShortLink(requestedUrl)) return new Scope(requestedUrl).isLostAt(url);
  return (
    pageIdentity(url) !== pageIdentity(requestedUrl) &&
    (isShortLink(url) || (shareName(requestedUrl, url) && !isEntryUrl(url)))
  );
}

/** True when a request for one site has ended on a site of another name, or a subdomain's on its parent. */
export function isElsewhere(requestedUrl: string, { url }: Reading): boolean {
  if (isShortLink(requestedUrl)) return false;
  return !shareName(requestedUrl, url) || new Scope(requestedUrl).hasLeftFor(url);
}

/** A homepage that has moved may be the business under a new name, or the next owner of a lapsed domain. */
export function withDoubt(reading: Reading): Reading {
  const emails = reading.emails.map((detail) =>
    detail.confidence === 'high' ? { ...detail, confidence: 'medium' as const } : detail,
  );
  return { ...reading, emails };
}

/** A contact link that leads off the site ends at a form service or the like, whose own addresses and details are not the business's. */
export function asGuest(reading: Reading): Reading {
  const isHosts = ({ email }: { email: string }): boolean =>
    shareName(`https://${domainOf(email)}`, reading.url);
  const theirs = reading.emails
    .filter(isHosts)
    .map(({ email, method }) => ({ text: email, method, reason: 'platform' }));
  return {
    ...reading,
    emails: reading.emails.filter((detail) => !isHosts(detail)),
    others: [...reading.others, ...theirs],
    profileLinks: [],
    details: offSiteDetails(reading.details),
  };
}
