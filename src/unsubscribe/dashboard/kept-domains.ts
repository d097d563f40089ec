import { groupBy } from '../group-by.js';
import { organisationOf } from '../message/organisation.js';
import { isAllowed } from '../policy/allow-list.js';
import { TRANSACTIONAL_REASONS } from '../policy/skip-reasons.js';
import type { HeldListRow } from '../store/tables.js';
import type { DomainReport, SkipReport } from './reports.js';

/** The domains whose mail scans have kept, as transactional or by the allow list. */
export function keptDomains(
  skips: SkipReport[],
  forReview: HeldListRow[],
  allowList: readonly string[],
): DomainReport[] {
  const senders = [
    ...skips.map(({ sender, senderName, reason }) => ({
      sender: sender ?? '',
      name: senderName ?? '',
      reason,
    })),
    ...forReview.map(({ sender, sender_name, reason }) => ({ sender, name: sender_name, reason })),
  ].filter(({ sender, reason }) => (reason ?? '') in TRANSACTIONAL_REASONS || isAllowed(allowList, sender));
  return [...groupBy(senders, ({ sender }) => organisationOf(sender))].map(([domain, kept]) => ({
    domain,
    link: kept[0]?.reason === 'review' ? '/allow' : `/skipped?q=${domain}`,
    states: ['kept'],
    senderName: kept[0]?.name ?? '',
    searchText: kept.map(({ sender, name }) => `${sender} ${name}`).join(' '),
    followUps: [],
  }));
}
