import { type Label, labelNamed } from '../fields/labels.js';
import type { Listing } from '../listing.js';

/** What a table's column holds: a part of a listing, or a field that pages have a label for. */
export interface Column {
  role: Label | 'title' | 'url' | 'description' | 'source';
  label?: Label;
  /** The number or date that it fills. A cell that cannot be read as one is warned of. */
  field?: keyof Listing;
  name: string;
}

/** The labels of numbers, and the field that each fills. */
export const FIGURES: Partial<Record<Label, keyof Listing>> = {
  ...{ asking_price: 'asking_price', loose_price: 'asking_price', cash_flow_sde: 'cash_flow_sde' },
  ...{ revenue: 'revenue', loose_revenue: 'revenue', ebitda: 'ebitda', inventory: 'inventory', ffe: 'ffe' },
  year_established: 'year_established',
};

function fieldOf(label: Label, name: string): keyof Listing | undefined {
  if (label === 'employees' || label === 'listed_on') return label;
  if (label !== 'narrative') return FIGURES[label];
  return /\brent\b/i.test(name) ? 'monthly_rent' : /value|price/i.test(name) ? 'property_value' : undefined;
}

const PARTS = {
  title:
    /^(?:(?:listing|business|deal|ad|company) )?(?:title|name|headline|header|heading)$|^(?:business|listing|deal|company)$/,
  url: /^(?:(?:listing|business|detail|source|deal|company|page) )?(?:url|link)$/,
  description: /^(?:(?:listing|business|full) )?(?:description|summary|overview|details)(?: text)?$/,
  source: /^(?:source|marketplace)$/,
};

/** The headers of leadsieve's own reports, where a page spells the label otherwise. */
const AS_ON_PAGES: Record<string, string> = { 'cash flow sde': 'SDE', 'source listing id': 'Listing ID' };
/** These hold a report's verdicts, and not a seller's words. */
const VERDICTS = /^(?:sba|seller_financing|lease|reason_for_sale)$/;

/** Reads "Asking Price", "asking_price" and "askingPrice" alike. */
export function columnNamed(header: string): Column | undefined {
  if (VERDICTS.test(header)) return undefined;
  const spaced = header
    .replace(/(?<=[a-z])(?=[A-Z][a-z]|URL|ID)|[_\s]+/g, ' ')
    .replace(/ ?\([$£€]\)|:$/, '')
    .trim();
  const words = spaced.toLowerCase();
  const part = (Object.keys(PARTS) as (keyof typeof PARTS)[]).find((role) => PARTS[role].test(words));
  if (part) return { role: part, name: spaced };
  const name = AS_ON_PAGES[words] ?? spaced;
  const label = labelNamed(name);
  return label && { role: label, label, field: fieldOf(label, name), name };
}
