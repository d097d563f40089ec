import { mergeDetails, noDetails } from '../read/fields/details.js';
import { isCredible } from '../read/fields/emails/ranking.js';
import type { Reading } from '../read/read-page.js';
import type { Entry } from '../result/entry.js';
import type { Findings } from '../result/site-record.js';
import { isEntryUrl, isUnderEntry, isWholeHost } from '../site/entry-url.js';
import { shareName } from '../site/names.js';
import { Scope } from '../site/scope.js';

const MOST_SITE_NAMES = 20;

/** The entry that a listed URL turns out to be, given the page that it led to. */
export function entryOf(listedUrl: string, { url, names, details }: Reading, isDead: boolean): Entry | null {
  if (!names || new Scope(url).isSurelyShared) return null;
  const isSameSite = shareName(listedUrl, url);
  if (isSameSite && !isEntryUrl(listedUrl)) return null;
  if (isEntryUrl(url) && !isDead) return { url, isGone: false, ...names, details };
  if (!isSameSite) return null;
  const site = [...names.site, ...names.subject];
  return {
    url: listedUrl,
    isGone: true,
    subject: [],
    site,
    looksShared: names.looksShared,
    details: noDetails(),
  };
}

/** The entry with what one more page of its site has said. */
export function withPage(entry: Entry, { url, names, details }: Reading): Entry {
  if (!names || !shareName(url, entry.url)) return entry;
  const add = (known: string[], more: string[]): string[] =>
    [...new Set([...known, ...more])].slice(0, MOST_SITE_NAMES);
  if (entry.isGone || !isUnderEntry(url, entry.url))
    return { ...entry, site: add(entry.site, [...names.site, ...names.subject]) };
  return {
    ...entry,
    subject: add(entry.subject, names.subject),
    site: add(entry.site, names.site),
    looksShared: entry.looksShared || names.looksShared,
    details: mergeDetails(entry.details, details),
  };
}

/** True while an entry has no address but those of the site around it, which may be another business's. */
export function lacksOwnAddress({ entry, emails, placements }: Findings): boolean {
  if (!entry || entry.isGone || isWholeHost(entry.url)) return false;
  return !emails.some(
    (detail) =>
      isCredible(detail) &&
      isUnderEntry(detail.url, entry.url) &&
      placements[detail.email]?.region !== 'frame',
  );
}

/** Whether a page is one of an entry's own, which may have a better address than the site around it. */
export function mayBetterEntry(url: string, findings: Findings): boolean {
  const { entry, ownSite } = findings;
  return entry !== null && ownSite === null && isUnderEntry(url, entry.url) && lacksOwnAddress(findings);
}
