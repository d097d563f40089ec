import { folded, typedAmount } from '../../typed-text.js';
import { profitOf, type ShownListing } from './shown-listing.js';

/** The fields that are filled in. */
export type Choices = Partial<Record<string, string>>;

const searchable = new WeakMap<ShownListing, string>();

function wordsOf(listing: ShownListing): string {
  const { title, industry, city, broker_name, note, description_text } = listing;
  const words =
    searchable.get(listing) ??
    ` ${folded([title, industry, city, broker_name, note, description_text].join(' '))}`;
  searchable.set(listing, words);
  return words;
}

/** A limit on a figure leaves out the listings that withhold it. A limit that is no amount is ignored. */
export function filterFor(choices: Choices): (listing: ShownListing) => boolean {
  const terms = folded(choices.words ?? '')
    .split(' ')
    .filter(Boolean);
  const [signal, value] = choices.signal?.split('=') ?? [];
  const [price, profit, revenue] = ['price', 'profit', 'revenue'].map((name) =>
    typedAmount(choices[name] ?? ''),
  );
  const reaches = (figure: number | null, least = NaN): boolean => !((figure ?? -Infinity) < least);
  return (listing) =>
    terms.every((term) => wordsOf(listing).includes(` ${term}`)) &&
    (!choices.industry || listing.industry === choices.industry) &&
    (!choices.state || listing.state === choices.state) &&
    (!signal || listing.signals[signal as 'growth']?.value === value) &&
    !((listing.asking_price ?? Infinity) > (price ?? NaN)) &&
    reaches(profitOf(listing), profit) &&
    reaches(listing.revenue, revenue) &&
    reaches(listing.score, parseFloat(choices.score ?? '')) &&
    (!choices.new || listing.is_new) &&
    (!choices.cut || listing.price_drop !== null) &&
    (!choices.active || listing.gone_at === null) &&
    (!choices.shortlisted || listing.status === 'shortlisted');
}
