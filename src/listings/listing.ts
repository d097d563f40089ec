/** A business for sale. A figure that the seller does not disclose is null, never 0. */
export interface Listing {
  source: string | null;
  source_listing_id: string | null;
  url: string | null;
  title: string | null;
  industry: string | null;
  city: string | null;
  state: string | null;
  asking_price: number | null;
  cash_flow_sde: number | null;
  revenue: number | null;
  ebitda: number | null;
  inventory: number | null;
  ffe: number | null;
  /** Whether the asking price buys the land or the building too. */
  property_included: boolean | null;
  property_value: number | null;
  monthly_rent: number | null;
  /** The ISO 4217 code of every amount. */
  currency: string | null;
  is_franchise: boolean | null;
  broker_name: string | null;
  /** The day on which the marketplace says that it was listed. */
  listed_on: string | null;
  year_established: number | null;
  employees: number | null;
  reason_for_selling: string | null;
  /** The description, then the page's narrative fields as "Label: text" lines, for the signals to read. */
  description_text: string | null;
}

/** Where a value was read. */
export type Layer =
  'url' | 'app_state' | 'json_ld' | 'labelled_text' | 'dom' | 'description' | 'search_result' | 'table';

export interface ExtractedListing extends Listing {
  field_sources: Partial<Record<keyof Listing, Layer>>;
}

/** What the store is keyed on. */
export interface ListingKey {
  source: string;
  source_listing_id: string;
}

export type IdentifiedListing = ExtractedListing & ListingKey;

export const NO_DESCRIPTION = 'shows no description, so its score rests on its figures alone';

/** True if its text is empty, or only "Label: text" lines. */
export function lacksDescription({ description_text }: Listing): boolean {
  return (description_text ?? '')
    .split('\n')
    .every((line) => line === '' || /^[\w &/-]{1,30}: .{0,80}$/.test(line));
}
