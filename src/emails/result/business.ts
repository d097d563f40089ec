/** What a list says about one business, besides its website. It chooses among the addresses of a shared site. */
export interface Business {
  name?: string | undefined;
  city?: string | undefined;
  postcode?: string | undefined;
  phone?: string | undefined;
  /** The postal address in one line, for lists that have no column for the city. */
  address?: string | undefined;
}
