import { isAllowed } from '../policy/allow-list.js';
import type { SenderTrackingRow } from '../store/tables.js';

/** How a list stands, the most urgent first. A domain stands as its most urgent list does. */
export const STANDINGS = {
  pending: 'In progress',
  still_mailing: 'Still mailing',
  failed: 'Failed',
  unconfirmed: 'Unconfirmed',
  success: 'Unsubscribed',
  kept: 'Kept',
} as const;
export type Standing = keyof typeof STANDINGS;

export const urgency = (standing: Standing): number => Object.keys(STANDINGS).indexOf(standing);

export function standingOf(
  list: Pick<SenderTrackingRow, 'sender' | 'status' | 'flagged_ineffective'>,
  allowList: readonly string[],
): Standing {
  if (isAllowed(allowList, list.sender)) return 'kept';
  return list.flagged_ineffective && list.status !== 'pending' ? 'still_mailing' : list.status;
}
