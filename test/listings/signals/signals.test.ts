import fc from 'fast-check';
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
    ['Owners work full time, but the business can operate absentee.', 'owner operated'],
    ['Owner Worked Hours/w: 40', 'owner operated'],
    ['Owner Worked Hours/w: 8', 'semi-absentee'],
    ['The seller puts in about six hours a day.', 'owner operated'],
    ['Owner and spouse work part-time.', 'semi-absentee'],
    ['The seller will train you for 30 hours per week.', null],
    ['Seller is active with 3 employees.', 'owner operated'],
    ['Ideal for an owner-operator.', null],
    ['Perfect for an absentee owner.', null],
    ['The new owner handles all estimates.', null],
    ['Two supervisors oversee the daily work.', 'manager run'],
    ['It requires 5 hours of my time per week.', 'semi-absentee'],
    ['Two hands-free dryers are included.', null],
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
    ['An opportunity to acquire a firm with recurring revenue.', 'recurring'],
    ['A buyer could grow it on its recurring revenue.', 'recurring'],
    ['Growth Opportunities:\n- Maintenance contracts', null],
    ['Supplier maintenance contracts are assignable.', null],
    ['Over 300 active members.', 'recurring'],
    ['Most work is repeat and referral business.', 'repeat customers'],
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
    ['The owner would like to retire.', 'retirement'],
    ['Reason for selling: moving towards other ventures', 'other interests'],
    ['Reason for Sale\nLeaving the province', 'relocation'],
    ['Selling because of a dispute between partners.', 'partnership'],
    ['Reason for selling: I would like to move to the coast', 'relocation'],
    ['We are moving specialists.', null],
    ['Plan your retirement with this income.', null],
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
    ['Seller Financing Description\nSeller financing is not available', 'not offered'],
    ['Seller Financing Description\nAsk the broker', null],
    ['Seller Financing\nFive trucks', 'offered'],
    ['Financing is available to a qualified buyer.', 'offered'],
    ['Bank financing is available to a qualified buyer.', null],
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
    ['The five largest clients make up half of revenue.', 'concentrated'],
    ['The top 10 customers account for 30% of sales.', 'diversified'],
    ['Customer Concentration\nAsk the broker', null],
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
    ["The industry's revenues have increased by 3%.", null],
    ['The market is large. Its revenues have increased by 3%.', null],
    ['Market Outlook\nRevenues have increased by 3%.', null],
    ['In a crowded market, our sales have doubled.', 'growing'],
    ['The shop is in a town that has seen steady growth.', null],
    ['The agency has been growing quickly.', 'growing'],
    ['Growth & Expansion: Sales have grown every year.', 'growing'],
    ['We help our clients achieve consistent growth.', null],
    ['Buy this growing roofing company.', 'growing'],
    ['He is busy with his other growing business.', null],
    ['It has consistent six-figure earnings.', 'stable'],
    ['We project 20% annual growth.', null],
    ['No debt.Sales are up 12%.Call today', 'growing'],
    ['The business is down one technician.', null],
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
    ['One year remaining on the current lease.', 'short'],
    ['Lease Terms: 18 months left', 'short'],
    ['The lease ends 10/31/33.', 'long'],
    ['In business 20 years and the lease is assignable.', null],
    ['Lease Terms: 10% increase every 3 years', null],
    ['The lease is set to expire in 7 years.', 'long'],
    ['The copier lease has 5 years left.', null],
    ['The sale includes the land and the workshop.', 'owned'],
    ['The price includes all intellectual property.', null],
    ['Real estate is offered separately.', null],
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

it("quotes nothing but the seller's own words, however the sentences are run together", () => {
  const sentence = fc.constantFrom(...Object.values(CASES).flatMap((cases) => cases.map(([text]) => text)));
  const description = fc.array(fc.tuple(sentence, fc.constantFrom('', ' ', '\n', ' • ', ' İ ')));
  const flat = (text: string) => text.replaceAll('\n', ' ');
  fc.assert(
    fc.property(description, (parts) => {
      const text = parts.flat().join('');
      for (const finding of Object.values(signalsOf(text)))
        expect(flat(text)).toContain(finding?.quote ?? '');
    }),
    { seed: 19, numRuns: 200 },
  );
});
