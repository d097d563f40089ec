import { domainOf, localPartOf } from '../read/fields/emails/address.js';
import { isFreeMail } from '../read/fields/emails/rules/free-mail.js';
import { isSameName, mentions } from '../site/business-names.js';
import { hostNameOf, isUnderEntry, isWholeHost, slugOf } from '../site/entry-url.js';
import { shareName } from '../site/names.js';
import type { Business } from './business.js';
import type { EmailDetail } from './email-detail.js';
import type { Entry } from './entry.js';
import type { Findings } from './site-record.js';

/** Whether a site is someone else's than the business's whose page on it is listed. */
function isOnOthersSite(entry: Entry, hasLedOn: boolean, { name, city }: Business): boolean {
  const byLooks = entry.looksShared || hasLedOn;
  if (!name) return byLooks;
  const [host, slug] = [hostNameOf(entry.url), slugOf(entry.url)];
  const isInUrl = mentions(slug, name, city);
  // A platform's customer has a whole subdomain, and may name it as they like.
  const siteNames = isInUrl && isWholeHost(entry.url) ? [host] : [host, ...entry.site];
  if (siteNames.some((each) => isSameName(each, name, city))) return false;
  // A name that is only like the site's may be a town's, so the page must also be about something else.
  if (siteNames.some((each) => mentions(each, name, city) || mentions(name, each, city)))
    return byLooks && (isInUrl || entry.subject.some((each) => isSameName(each, name, city)));
  if (entry.isGone) return byLooks || isInUrl || /\d{4}/.test(slug);
  const isOneOfMany = entry.site.length > 0 || /\/\d{5}/.test(slug);
  return byLooks || isInUrl || (isOneOfMany && entry.subject.some((each) => mentions(each, name, city)));
}

/** Whether an address is the listed business's, given that the site is someone else's. */
function isGuests(detail: EmailDetail, entry: Entry, findings: Findings, { name, city }: Business): boolean {
  const { email, url, type } = detail;
  if (entry.isGone) return false;
  if (findings.ownSite && !shareName(url, entry.url)) return true;
  const domain = domainOf(email);
  const isHosts = !isFreeMail(domain) && shareName(`https://${domain}`, entry.url);
  const mailbox = isHosts || isFreeMail(domain) ? localPartOf(email) : email;
  if (name && mentions(mailbox, name, city)) return true;
  if (!isUnderEntry(url, entry.url)) return false;
  const isInFrame = findings.placements[email]?.region === 'frame';
  if (isWholeHost(entry.url)) return !isHosts || !isInFrame || domain === new URL(entry.url).hostname;
  // A site gives its members mailboxes too.
  return !isInFrame && (!isHosts || type === 'personal');
}

function keeping(findings: Findings, isKept: (detail: EmailDetail) => boolean): Findings {
  const others = findings.emails.filter((detail) => !isKept(detail)).map(({ email }) => email);
  return {
    ...findings,
    emails: findings.emails.filter(isKept),
    otherEmails: [...findings.otherEmails, ...others],
  };
}

/** A site's findings without what belongs to the directory, platform or association on which a business has its page. */
export function withoutHosts(findings: Findings, business: Business): Findings {
  const { entry, ownSite } = findings;
  if (!entry) return findings;
  if (!isOnOthersSite(entry, ownSite !== null, business)) {
    const isStrangers =
      ownSite !== null && !mentions(hostNameOf(ownSite), business.name ?? '', business.city);
    return isStrangers ? keeping(findings, ({ url }) => shareName(url, entry.url)) : findings;
  }
  const details = ownSite ? findings.details : entry.details;
  const socials = details.socials.filter(
    (profile) => !mentions(new URL(profile).pathname, hostNameOf(entry.url)),
  );
  const siteName = mentions(details.siteName?.name ?? '', hostNameOf(entry.url)) ? null : details.siteName;
  return {
    ...keeping(findings, (detail) => isGuests(detail, entry, findings, business)),
    details: { ...details, socials, siteName },
    failure: entry.isGone ? 'profile_gone' : findings.failure,
    warnings: entry.isGone || ownSite ? findings.warnings : [...findings.warnings, 'page_on_shared_site'],
  };
}
