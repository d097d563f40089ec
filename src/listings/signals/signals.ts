import type { Listing } from '../listing.js';
import * as deal from './deal.js';
import { detect, type Finding } from './detect.js';
import { detectLease, type Lease } from './lease.js';
import * as operations from './operations.js';

export interface SignalValues {
  owner_involvement: operations.OwnerInvolvement;
  recurring_revenue: operations.RecurringRevenue;
  reason_for_sale: deal.ReasonForSale;
  sba: deal.Sba;
  seller_financing: deal.SellerFinancing;
  customer_concentration: operations.CustomerConcentration;
  growth: operations.Growth;
  lease: Lease;
}

export type SignalName = keyof SignalValues;

/** Null where the listing is silent. */
export type Signals = { [Name in SignalName]: Finding<SignalValues[Name]> | null };

export type Wording = Pick<Listing, 'title' | 'description_text' | 'reason_for_selling'>;

/** What the seller's words claim. `year` is when they were read. */
export function readSignals({ title, description_text, reason_for_selling }: Wording, year: number): Signals {
  const text = `${title ?? ''}\n${description_text ?? ''}`;
  return {
    owner_involvement: detect(text, operations.OWNER_INVOLVEMENT),
    recurring_revenue: detect(text, operations.RECURRING_REVENUE),
    reason_for_sale:
      detect(reason_for_selling ?? '', deal.STATED_REASON) ?? detect(text, deal.DESCRIBED_REASON),
    sba: detect(text, deal.SBA),
    seller_financing: detect(text, deal.SELLER_FINANCING),
    customer_concentration: detect(text, operations.CUSTOMER_CONCENTRATION),
    growth: detect(text, operations.GROWTH),
    lease: detectLease(text, year),
  };
}
