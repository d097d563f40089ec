import { isAllowed } from '../policy/allow-list.js';
import type { SenderTrackingRow } from '../store/tables.js';

/** The states of a list, the most urgent first. */
export const STATES = {
  pending: 'In progress',
  still_mailing: 'Still mailing',
  failed: 'Failed',
  unconfirmed: 'Unconfirmed',
  success: 'Unsubscribed',
  kept: 'Kept',
} as const;
export type ListState = keyof typeof STATES;

export const urgency = (state: ListState): number => Object.keys(STATES).indexOf(state);

export function stateOf(
  list: Pick<SenderTrackingRow, 'sender' | 'status' | 'flagged_ineffective'>,
  allowList: readonly string[],
): ListState {
  if (isAllowed(allowList, list.sender)) return 'kept';
  return list.flagged_ineffective && list.status !== 'pending' ? 'still_mailing' : list.status;
}
