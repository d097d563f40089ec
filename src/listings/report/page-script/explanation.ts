import { type Child, element } from '../../../shared/page/element.js';
import type { ShownListing } from './shown-listing.js';

function shareRows({ shares, signals }: ShownListing): Element[] {
  const quotes = new Map(Object.entries(signals).map(([name, finding]) => [name, finding?.quote]));
  return shares.map(({ factor, title, points, possible, note }) =>
    element(
      'div',
      'share',
      element('span', {}, title),
      element('span', 'points', `${points.toFixed(1)} of ${possible}`),
      element('meter', { value: points, max: possible || 1, 'aria-label': title }),
      element('span', {}, note, quotes.get(factor) && element('q', {}, quotes.get(factor))),
    ),
  );
}

function background(listing: ShownListing): string {
  const { property_value, monthly_rent, broker_name } = listing;
  const exactly = (amount: number): string =>
    amount.toLocaleString('en-US', {
      style: 'currency',
      currency: listing.currency ?? 'USD',
      maximumFractionDigits: 0,
    });
  const day = (time: string): string => time.slice(0, 10);
  const prices = listing.price_history.map(
    ({ asking_price, seen_at }) => `${exactly(asking_price)} (${day(seen_at)})`,
  );
  const sentences = [
    `First seen ${day(listing.first_seen_at)}, last seen ${day(listing.last_seen_at)}.`,
    `Price: ${prices.join(' → ') || 'not disclosed'}.`,
    property_value &&
      `Property: ${exactly(property_value)}${listing.property_included ? ', in the price' : ''}.`,
    monthly_rent && `Rent: ${exactly(monthly_rent)} a month.`,
    broker_name && `Listed by ${broker_name}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** What opens under a listing: each factor's points, the seller's words, and the price history. */
export function explanation(listing: ShownListing): Child[] {
  const { description_text: description, source, source_listing_id: id } = listing;
  return [
    ...shareRows(listing),
    element('p', 'quiet', background(listing)),
    element(
      'p',
      'quiet',
      'Its ID, to shortlist, reject or note it: ',
      element('code', {}, `${source}/${id}`),
    ),
    description &&
      element(
        'details',
        {},
        element('summary', {}, "The seller's description"),
        element('p', {}, description),
      ),
  ];
}
