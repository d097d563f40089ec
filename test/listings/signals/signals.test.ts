import { describe, expect, it } from 'vitest';
import { readSignals, SIGNAL_NAMES, type SignalName } from '../../../src/listings/signals/signals.js';

const signalsOf = (text: string, reason: string | null = null) =>
  readSignals({ title: null, description_text: text, reason_for_selling: reason }, 2026);

const CASES: Record<SignalName, [text: string, value: string | null][]> = {
  owner_involvement: [
    ['Run by an absentee owner.', 'absentee owner'],
    ['A semi-absentee model.', 'semi-absentee'],
    ['A general manager is in place.', 'manager run'],
    ['The owner works 10-15 hours per week.', 'semi-absentee'],
    ['The owner works 50 hours a week.', 'owner operated'],
    ['This is not an absentee business.', 'owner operated'],
    ["It isn't suited to an absentee owner.", 'owner operated'],
    ['Absentee Owner: No', 'owner operated'],
    ['No absentee owners, please.', 'owner operated'],
    ['It cannot be run absentee.', 'owner operated'],
    ['Absentee ownership is not possible.', 'owner operated'],
    ['Not absentee, but semi-absentee.', 'semi-absentee'],
    ['It could be run absentee.', null],
    ['It can be run semi-absentee.', null],
    ['Absentee potential!', null],
    ['There is no manager in place.', null],
    ['No experience needed, absentee run.', 'absentee owner'],
    ['No experience needed for this absentee business.', 'absentee owner'],
    ['It has no debt. Absentee owner.', 'absentee owner'],
    ['Not only absentee but profitable.', 'absentee owner'],
    ["Don't miss this absentee business!", 'absentee owner'],
    ['Absentee buyers need not apply.', 'owner operated'],
    ['It is not for someone looking to be an absentee owner.', 'owner operated'],
    ['Far from absentee: the owner cooks.', 'owner operated'],
    ['Absentee Owner: N', 'owner operated'],
    ['Owner is not involved in day-to-day operations.', 'semi-absentee'],
  ],
  recurring_revenue: [
    ['$12K MRR from subscriptions.', 'recurring'],
    ['Clients are on retainer.', 'recurring'],
    ['Many repeat customers.', 'repeat customers'],
    ['There is no recurring revenue.', 'none'],
    ['Non-recurring costs were added back.', null],
    ['No contracts, retainers or subscriptions.', 'none'],
    ['An opportunity to add memberships.', null],
    ['Growth & Expansion: Sell subscriptions.', null],
    ['No long-term contracts, but 80% recurring revenue.', 'recurring'],
    ['Software subscriptions cost $200 a month.', null],
    ['Membership in the chamber of commerce.', null],
  ],
  reason_for_sale: [
    ...[
      'reason',
      'reasons',
      'issue',
      'issues',
      'concern',
      'concerns',
      'condition',
      'conditions',
      'problem',
      'problems',
    ].map((word): [string, string] => [`Selling due to health ${word}.`, 'health']),
    ['Health issues force this sale.', 'health'],
    ['The owner has health problems.', 'health'],
    ['The owner is retiring.', 'retirement'],
    ['The owner is not retiring.', null],
    ['We treat chronic health conditions.', null],
    ['Next to a retirement community.', null],
    ['Our top technician is retiring next year.', null],
  ],
  sba: [
    ['SBA pre-approval in hand.', 'pre-approved'],
    ['SBA pre-approved!', 'pre-approved'],
    ['SBA Prequalified', 'pre-approved'],
    ['SBA pre-qualification is done.', 'pre-approved'],
    ['It qualifies for an SBA loan.', 'eligible'],
    ['Not SBA eligible.', 'not eligible'],
    ['It does not qualify for SBA financing.', 'not eligible'],
    ['SBA financing is not available.', 'not eligible'],
    ['Not yet SBA pre-approved.', null],
    ['Not SBA pre-approved, but SBA eligible.', 'eligible'],
    ['SBA pre-approval is pending.', null],
    ['Buyer must be pre-approved for an SBA loan.', null],
    ['Seller has an SBA loan to be paid off.', null],
    ['SBA financing is unlikely.', 'not eligible'],
  ],
  seller_financing: [
    ['Seller financing available.', 'offered'],
    ['The owner would consider financing 20%.', 'offered'],
    ['No seller financing.', 'not offered'],
    ['Seller Financing: No', 'not offered'],
    ['Seller financing will not be considered.', 'not offered'],
    ['The seller is not willing to finance.', 'not offered'],
    ['Financing Options: CASH ONLY', 'not offered'],
    ['The machines are cash only.', null],
    ['No SBA or seller financing.', 'not offered'],
    ['Financing: None', 'not offered'],
    ['Seller does not wish to finance.', 'not offered'],
    ['Seller financing? No.', 'not offered'],
    ['Owner financing: Not offered', 'not offered'],
    ['Seller Financing: Not Disclosed', null],
    ['Seller Financing: Contact seller', null],
  ],
  customer_concentration: [
    ['The largest client accounts for 45% of sales.', 'concentrated'],
    ['60% of revenue comes from one customer.', 'concentrated'],
    ['No customer concentration.', 'diversified'],
    ['No single customer accounts for more than 25% of sales.', 'diversified'],
    ['The largest customer is 8% of sales.', 'diversified'],
    ['Low customer concentration.', 'diversified'],
    ['It is not dependent on any one client.', 'diversified'],
    ['Loyal customers.', null],
    ['Customer concentration is not an issue.', 'diversified'],
  ],
  growth: [
    ['Revenue grew 18% last year.', 'growing'],
    ['Sales have declined.', 'declining'],
    ['Steady revenue.', 'stable'],
    ['No decline in sales.', null],
    ['In a fast-growing suburb.', null],
    ['Huge growth potential.', null],
    ['High growth potential.', null],
    ['Poised for double-digit growth.', null],
  ],
  lease: [
    ['Lease Expiration: 6/30/2034', 'long'],
    ['The lease expires in May 2027.', 'short'],
    ['The lease runs through 2027 with two 5-year options.', 'long'],
    ['The lease ends in 2027 with no option to renew.', 'short'],
    ['2 years left on the lease.', 'short'],
    ['The lease is month-to-month.', 'short'],
    ['Real Estate: Owned', 'owned'],
    ['Real Estate: Owned Not included in asking price', null],
    ['The price does not include real estate.', null],
    ['Currently Home Based: Yes', 'no premises'],
    ['Home-Based: No', null],
    ['The lease is not month-to-month.', null],
    ['Real Estate: Owned\nNot included in asking price', null],
  ],
};

describe.each(Object.entries(CASES))('%s', (name, cases) => {
  it.each(cases)('reads %j as %s', (text, value) => {
    const finding = signalsOf(`A small firm.\n${text}`)[name as SignalName];
    expect(finding?.value ?? null).toBe(value);
    expect(text).toContain(finding?.quote ?? '');
  });
});

it('has cases for every signal', () => expect(Object.keys(CASES).sort()).toEqual(SIGNAL_NAMES.toSorted()));

it('quotes the sentence, with its denial', () => {
  expect(
    signalsOf('Busy all year. This is not an absentee business. Call today.').owner_involvement?.quote,
  ).toBe('This is not an absentee business');
});

it.each([
  ['Retired', 'retirement'],
  ['Health', 'health'],
  ['Moving', 'relocation'],
  ['Not retiring, other ventures', 'other interests'],
  ['Ask', undefined],
])('reads the stated reason %j', (reason, value) =>
  expect(signalsOf('', reason).reason_for_sale?.value).toBe(value),
);
