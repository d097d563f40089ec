/** An invented business for sale. */
export interface Business {
  id: number;
  title: string;
  industry: string;
  city: string;
  state: string;
  price: number | null;
  sde: number | null;
  revenue: number | null;
  established: number | null;
  employees: string | null;
  reason: string | null;
  description: string;
}

// Title | industry | city | state | price, SDE and revenue in thousands | established | employees | reason | description
const TABLE = `
Commercial HVAC Service Company | HVAC | Tulsa | OK | 1150 | 480 | 2300 | 2004 | 11 (9 Full-time, 2 Part-time) | Retirement | A general manager is in place. Over 300 maintenance agreements renew each spring. No single customer accounts for more than 6% of sales. SBA pre-approval is in hand, and seller financing is available.
Coin Laundry Near Campus | Laundromats | Norman | OK | 395 | 118 | 290 | 2011 | 2 | Moving out of state | Absentee owner, with steady revenue from repeat customers. The 10-year lease has just been signed.
Neighborhood Bakery and Cafe | Bakeries | Austin | TX | 340 | 82 | 610 | 2017 | 3 FT, 5 PT | Health issues | This is not an absentee business. The lease is month-to-month. No seller financing.
Managed IT Provider | IT Services | Plano | TX | 2100 | 560 | 1900 | 2009 | 9 | Other business interests | Four fifths of income is recurring. Revenue grew 18% last year. The largest client accounts for 35% of billings.
Pool Cleaning Routes | Pool Services | Mesa | AZ | 210 | 112 | 245 | 2014 | 2 | Retirement | A home-based business with 160 monthly contracts. The seller will finance a fifth of the price.
Precision Machine Shop | Manufacturing | Wichita | KS | 3200 | 710 | 4100 | 1988 | 22 | Retirement | Real estate is included. A diversified customer base in farm and aircraft parts. Eligible for SBA lending.
Boutique Fitness Studio | Gyms | Denver | CO | 480 | 74 | 420 | 2021 | 6 | Partnership dispute | About 240 memberships. Sales have declined since a rival opened. It could be run semi-absentee.
Regional Courier Service | Delivery | Omaha | NE | | 260 | 1400 | 2012 | 14 | | Long-term contracts with laboratories and pharmacies. The price is given on request.
Downtown Print Shop | Printing | Tulsa | OK | 165 | | 380 | 1999 | 3 | Retirement | Owner-operated for two decades, with many repeat clients.
Bookkeeping Practice | Accounting | Boise | ID | 520 | 205 | 470 | 2008 | 4 | Family reasons | Fully remote, with 90 clients on retainer. The owner works 15 hours a week.
Lakeside Bait and Tackle | Retail | Branson | MO | 290 | 61 | 350 | | | | A seasonal shop by the marina. Cash only.
Landscape Maintenance Firm | Landscaping | Waco | TX | 875 | 335 | 1650 | 2006 | 17 | Retirement | Manager-run, with annual contracts for 70 properties and consistent growth. SBA pre-qualified.`;

function parseRow(row: string, index: number): Business {
  const [
    title = '',
    industry = '',
    city = '',
    state = '',
    price,
    sde,
    revenue,
    established,
    employees,
    reason,
    description = '',
  ] = row.split('|').map((cell) => cell.trim());
  const thousands = (cell?: string): number | null => (cell ? Number(cell) * 1000 : null);
  return {
    ...{ id: 7001 + index, title, industry, city, state, description },
    ...{ price: thousands(price), sde: thousands(sde), revenue: thousands(revenue) },
    ...{ established: Number(established) || null, employees: employees || null, reason: reason || null },
  };
}

export const BUSINESSES: readonly Business[] = TABLE.trim().split('\n').map(parseRow);
