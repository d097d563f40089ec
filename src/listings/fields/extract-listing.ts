import type { ExtractedListing, Layer, Listing } from '../listing.js';
import type { ListingContent } from '../page/listing-content.js';
import type { Page } from '../page/page.js';
import { listingNumber, sourceOf } from '../sources/marketplaces.js';
import { describeFully, readDescription } from './description.js';
import * as figures from './figures.js';
import { readLabelledValues } from './labelled-values.js';
import { readPlace } from './location.js';
import { propertyIncluded, propertyValue } from './property.js';
import { appState, type Evidence, firstValue, type Found, jsonLd, labelled, type Rule } from './rules.js';
import * as terms from './terms.js';
import * as wording from './wording.js';

const urlNumber: Rule = ({ page }) => [{ text: page.url && listingNumber(page.url), layer: 'url' }];

/** On an unknown site: a number in the URL, or else its last segment. Four digits in a slug are a year. */
const urlTail: Rule = ({ page: { url } }) => {
  const number = /(?:\/(?!(?:19|20)\d\d\/.)|-(?=\d{5})|(?:id|\bq)=)(\d{4,})(?=[/?&]|$|\.\w+(?:\?|$))/i.exec(
    `${url?.pathname}${url?.search}`,
  )?.[1];
  return [{ text: number ?? url?.pathname.split('/').findLast(Boolean), layer: 'url' }];
};

function listingId(evidence: Evidence): Found<string> | undefined {
  const parse = (text: string): string | undefined => /^(?:#|BW(?=\d))? ?([\w.%-]{1,200})$/.exec(text)?.[1];
  const stated = ['productid', 'productId', 'productID'].map((key) => jsonLd(key));
  return firstValue(evidence, parse, [
    urlNumber,
    appState('listNumber'),
    ...stated,
    labelled('listing_id'),
    urlTail,
  ]);
}

function found<Value>(
  value: Value | null | undefined,
  layer: Found<Value>['layer'] | undefined,
): Found<Value> | undefined {
  return value && layer ? { value, layer } : undefined;
}

/** Reads every field of a detail page, and notes the layer that gave it. */
export function extractListing(page: Page, content: ListingContent): ExtractedListing {
  const prose = readDescription(page, content);
  const evidence = { page, content, labelled: readLabelledValues(content), description: prose?.text ?? '' };
  return readFields(evidence, prose?.layer ?? 'dom');
}

export function readFields(evidence: Evidence, descriptionLayer: Layer): ExtractedListing {
  const place = readPlace(evidence);
  const reason = wording.reasonForSelling(evidence);
  const { url } = evidence.page;
  const address = url && (listingNumber(url) ? `${url.origin}${url.pathname}` : url.href);

  const sources: ExtractedListing['field_sources'] = {};
  const take = <Value>(field: keyof Listing, result: Found<Value> | undefined): Value | null => {
    if (result) sources[field] = result.layer;
    return result?.value ?? null;
  };
  return {
    source: take('source', found(url && sourceOf(url), 'url')),
    source_listing_id: take('source_listing_id', listingId(evidence)),
    url: take('url', found(address, 'url')),
    title: take('title', wording.title(evidence)),
    industry: take('industry', wording.industry(evidence)),
    city: take('city', found(place?.value?.city, place?.layer)),
    state: take('state', found(place?.value?.state, place?.layer)),
    asking_price: take('asking_price', figures.askingPrice(evidence)),
    cash_flow_sde: take('cash_flow_sde', figures.cashFlow(evidence)),
    revenue: take('revenue', figures.revenue(evidence)),
    ebitda: take('ebitda', figures.ebitda(evidence)),
    inventory: take('inventory', figures.inventory(evidence)),
    ffe: take('ffe', figures.ffe(evidence)),
    property_included: take('property_included', propertyIncluded(evidence)),
    property_value: take('property_value', propertyValue(evidence)),
    monthly_rent: take('monthly_rent', terms.monthlyRent(evidence)),
    currency: take('currency', terms.currency(evidence, Boolean(place?.value))),
    is_franchise: take('is_franchise', terms.isFranchise(evidence)),
    broker_name: take('broker_name', terms.brokerName(evidence)),
    listed_on: take('listed_on', terms.listedOn(evidence)),
    year_established: take('year_established', figures.yearEstablished(evidence)),
    employees: take('employees', figures.employees(evidence)),
    reason_for_selling: take('reason_for_selling', reason),
    description_text: take(
      'description_text',
      found(describeFully(evidence, reason?.value ?? null), descriptionLayer),
    ),
    field_sources: sources,
  };
}
