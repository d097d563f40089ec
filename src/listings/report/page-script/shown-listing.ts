// This folder runs in the report's page.
import type { ShownShare } from '../../score/shown-shares.js';
import type { RankedListing } from '../../store/ranking.js';
import { shortMoney } from '../../typed-text.js';

export interface ShownListing extends Omit<RankedListing, 'score_breakdown'> {
  shares: ShownShare[];
}

export function money(amount: number | null, currency: string | null): string {
  return amount === null ? '–' : shortMoney(amount, currency);
}

export function newsOf({ gone_at, is_new, price_drop }: ShownListing): 'gone' | 'new' | 'cut' | 'same' {
  if (gone_at) return 'gone';
  if (is_new) return 'new';
  return price_drop ? 'cut' : 'same';
}

export function profitOf({ cash_flow_sde, ebitda }: ShownListing): number | null {
  return cash_flow_sde ?? ebitda;
}
