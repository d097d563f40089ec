import { addressKey, domainOf } from '../../read/fields/emails/address.js';
import { isMisspeltProvider } from '../../read/fields/emails/rules/free-mail.js';
import { institutionAt } from '../../read/fields/emails/rules/institutions.js';
import { lookAlikeKind } from '../../read/fields/emails/rules/look-alikes.js';
import { purposeOf } from '../../read/fields/emails/rules/mailboxes.js';
import type { Answer } from '../../result/answer.js';
import { Scope } from '../../site/scope.js';
import { parseWebsiteCell } from '../../site/website-cell.js';
import type { ResultFields } from './result-fields.js';

/** Those of a row's own addresses that would pass if its site showed them. Lists carry what other tools took for one. */
export function passingChecks(addresses: string[], website: string): string[] {
  if (addresses.length === 0) return addresses;
  const site = parseWebsiteCell(website);
  const scope = typeof site === 'string' ? undefined : new Scope(site.url);
  const owns = (domain: string): boolean => scope?.contains(new URL(`https://${domain}/`)) ?? false;
  const isPlatforms = (domain: string): boolean =>
    !!scope?.isOnKnownPlatform && scope.isTenant && scope.platform === domain;
  const isOthers = (domain: string): boolean =>
    !owns(domain) && (isPlatforms(domain) || institutionAt(domain) !== undefined);
  return addresses.filter((address) => !lookAlikeKind(address, { owns }) && !isOthers(domainOf(address)));
}

const isDoubtful = (address: string): number =>
  Number(purposeOf(address, false) === 'back_office' || isMisspeltProvider(domainOf(address)));

/** Adds a row's own addresses after what its site shows today, but none that the site or DNS speaks against. */
export function addCarried(fields: ResultFields, carried: string[], website: string, answer: Answer): void {
  const found = new Set(fields.emails.map(addressKey));
  const fresh = [...new Map(carried.map((address) => [addressKey(address), address]))]
    .filter(([key]) => !found.has(key))
    .map(([, address]) => address);
  const refuted = new Set([...answer.otherEmails, ...(answer.withoutMailServer ?? [])]);
  const kept = passingChecks(fresh, website).filter((address) => !refuted.has(address));
  fields.emails = [...fields.emails, ...kept.sort((a, b) => isDoubtful(a) - isDoubtful(b))];
  fields.best_email = fields.emails[0] ?? null;
  if (kept.length < fresh.length)
    fields.email_warnings = [...fields.email_warnings, 'input_address_rejected'];
}
