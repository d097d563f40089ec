import type { IdentifiedListing } from '../../src/listings/listing.js';

export function sample(overrides: Partial<IdentifiedListing> = {}): IdentifiedListing {
  return {
    ...{
      source: 'bizbuysell',
      source_listing_id: '1',
      url: 'https://market.example/1',
      title: 'Corner Deli',
      industry: 'Delis',
      city: 'Enid',
      state: 'OK',
    },
    ...{
      asking_price: 600_000,
      cash_flow_sde: 200_000,
      revenue: 900_000,
      ebitda: null,
      inventory: null,
      ffe: null,
      year_established: 2010,
      employees: 4,
    },
    ...{ property_included: null, property_value: null, monthly_rent: null, currency: 'USD' },
    ...{ is_franchise: null, broker_name: null, listed_on: null },
    ...{
      reason_for_selling: 'Retirement',
      description_text: 'A deli.',
      field_sources: { asking_price: 'labelled_text' },
    },
    ...overrides,
  };
}
