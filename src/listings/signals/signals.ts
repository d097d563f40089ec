import type { Listing } from '../listing.js';
import { detect } from './detect.js';
import { statementsIn } from './grammar/statements.js';
import type { Finding } from './signal.js';
import { customerConcentration } from './topics/customer-concentration.js';
import { sba, sellerFinancing } from './topics/financing.js';
import { growth } from './topics/growth.js';
import { lease } from './topics/lease.js';
import { ownerInvolvement } from './topics/owner-involvement.js';
import { reasonForSale } from './topics/reason-for-sale.js';
import { recurringRevenue } from './topics/recurring-revenue.js';

export const SIGNALS = {
  owner_involvement: ownerInvolvement,
  recurring_revenue: recurringRevenue,
  reason_for_sale: reasonForSale,
  sba,
  seller_financing: sellerFinancing,
  customer_concentration: customerConcentration,
  growth,
  lease,
};

export type SignalName = keyof typeof SIGNALS;
export const SIGNAL_NAMES = Object.keys(SIGNALS) as SignalName[];

/** Null where the listing is silent. */
export type Signals = Record<SignalName, Finding | null>;

export type Wording = Pick<Listing, 'title' | 'description_text' | 'reason_for_selling'>;

export function forEachSignal<Value>(valueOf: (name: SignalName) => Value): Record<SignalName, Value> {
  return Object.fromEntries(SIGNAL_NAMES.map((name) => [name, valueOf(name)])) as Record<SignalName, Value>;
}

/** What the seller's words claim. `year` is when they were read. */
export function readSignals({ title, description_text, reason_for_selling }: Wording, year: number): Signals {
  const statements = [
    ...statementsIn(reason_for_selling ?? '').map((statement) => ({
      ...statement,
      section: 'reason' as const,
    })),
    ...statementsIn(title ?? ''),
    ...statementsIn(description_text ?? ''),
  ];
  return forEachSignal((name) => detect(statements, SIGNALS[name], year));
}
