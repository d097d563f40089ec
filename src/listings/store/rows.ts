import type { IdentifiedListing } from '../listing.js';
import type { ListingColumns } from './schema.js';

/** SQLite has no booleans, so both engines store 1 and 0. */
const toFlag = (value: boolean | null): number | null => (value === null ? null : Number(value));
export const fromFlag = (flag: number | null): boolean | null => (flag === null ? null : flag === 1);

export function columnsOf(listing: IdentifiedListing): ListingColumns {
  return {
    ...listing,
    property_included: toFlag(listing.property_included),
    is_franchise: toFlag(listing.is_franchise),
    field_sources: JSON.stringify(listing.field_sources),
  };
}

/** The listing in a row, without its score and its history. */
export function listingIn(row: ListingColumns): IdentifiedListing {
  const { source, source_listing_id, url, title, industry, city, state } = row;
  const { asking_price, cash_flow_sde, revenue, ebitda, inventory, ffe, year_established, employees } = row;
  const { reason_for_selling, property_value, monthly_rent, currency, broker_name, listed_on } = row;
  return {
    ...{ source, source_listing_id, url, title, industry, city, state },
    ...{ asking_price, cash_flow_sde, revenue, ebitda, inventory, ffe, year_established, employees },
    ...{ reason_for_selling, property_value, monthly_rent, currency, broker_name, listed_on },
    property_included: fromFlag(row.property_included),
    is_franchise: fromFlag(row.is_franchise),
    field_sources: JSON.parse(row.field_sources) as IdentifiedListing['field_sources'],
    description_text: row.description_text,
  };
}
