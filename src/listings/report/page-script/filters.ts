import type { RankedListing } from '../../store/ranking.js';

/** `form` holds the fields that are filled in. A limit on a figure leaves out the listings that withhold it. */
export function passes(listing: RankedListing, form: Partial<Record<string, string>>): boolean {
  const text = `${listing.title ?? ''} ${listing.industry ?? ''} ${listing.city ?? ''}`.toLowerCase();
  return (
    (form.words ?? '')
      .toLowerCase()
      .split(' ')
      .every((word) => text.includes(word)) &&
    (!form.state || listing.state === form.state) &&
    (!form.score || listing.score >= Number(form.score)) &&
    (!form.price || (listing.asking_price ?? Infinity) <= Number(form.price)) &&
    (!form.sde || (listing.cash_flow_sde ?? -Infinity) >= Number(form.sde)) &&
    (!form.new || listing.is_new) &&
    (!form.cut || listing.price_drop !== null) &&
    (!form.active || listing.gone_at === null)
  );
}
