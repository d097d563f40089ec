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
  year_established: number | null;
  employees: number | null;
  reason_for_selling: string | null;
  /** The description, then the page's narrative fields as "Label: text" lines, for the signals to read. */
  description_text: string | null;
}

/** Where on the page a value was read. */
export type Layer = 'url' | 'app_state' | 'json_ld' | 'labelled_text' | 'dom' | 'description';

export interface ExtractedListing extends Listing {
  field_sources: Partial<Record<keyof Listing, Layer>>;
}

/** What the store is keyed on. */
export interface ListingKey {
  source: string;
  source_listing_id: string;
}

export type IdentifiedListing = ExtractedListing & ListingKey;
