import { type CheerioAPI, load } from 'cheerio';
import { dig, digText, jsonLdBlocks, type JsonObject, ofType } from '../../shared/json-ld.js';
import { webUrl } from '../sources/addresses.js';
import { readAppState } from './app-state.js';
import { Outline, tidy } from './outline.js';

/** A parsed page, and what it says of itself. */
export interface Page {
  $: CheerioAPI;
  html: string;
  /** Where it was fetched, or where a saved page says that it came from. */
  url: URL | undefined;
  title: string;
  outline: Outline;
  jsonLd: JsonObject[];
  /** The JSON-LD item for what the page has on sale. */
  product: JsonObject | undefined;
  /** The app state's record of one listing, and of a page of search results. */
  detailState: unknown;
  searchState: unknown;
}

/** A title that is never closed takes in the whole page. */
const LONGEST_TITLE = 500;
/** Browsers note the origin in a comment when they save a page. */
const SAVED_FROM = /<!--\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url: )(\S+)/;

/** The Wayback Machine puts this before every address in a page that it serves. */
const ARCHIVE_PREFIX = /(?:(?:https?:)?\/\/web\.archive\.org)?\/web\/\d{14}(?:[a-z]{2}_)?\/(?=https?:)/g;

const STATE_ORIGINS = { 'BBS-state': 'https://www.bizbuysell.com', 'BQ-state': 'https://www.bizquest.com' };

function statedUrl($: CheerioAPI, html: string, product: JsonObject | undefined): URL | undefined {
  const savedFrom = webUrl(SAVED_FROM.exec(html.slice(0, 2000))?.[1]);
  const origin = Object.entries(STATE_ORIGINS).find(([id]) => $(`script#${id}`).length > 0)?.[1];
  const base = savedFrom ?? webUrl(origin);
  const stated = [
    $('link[rel="canonical" i]').attr('href'),
    $('meta[property="og:url"]').attr('content'),
    digText(product, 'url'),
  ];
  return stated.map((address) => webUrl(address?.trim(), base)).find(Boolean) ?? base;
}

/** Among several products, a page's own is the one that its title names. */
function ownProduct(jsonLd: readonly JsonObject[], title: string): JsonObject | undefined {
  const products = ofType(jsonLd, /^(Product|Offer)$/).filter(
    (item) => digText(item, 'offers', '@type') !== 'AggregateOffer',
  );
  return products.length === 1
    ? products[0]
    : products.find(({ name }) => typeof name === 'string' && name.length > 8 && title.includes(name));
}

export function parsePage(source: string, address?: string): Page {
  const html = source.replace(ARCHIVE_PREFIX, '');
  const $ = load(html);
  // Top-level items only: nested ones describe similar listings and the broker.
  const jsonLd = jsonLdBlocks($('script').toArray()).flatMap(({ items }) => items);
  const state = readAppState($);
  const [titleText] = $('title').first().contents();
  const title = titleText && 'data' in titleText ? tidy(titleText.data).slice(0, LONGEST_TITLE) : '';
  const product = ownProduct(jsonLd, title);
  return {
    $,
    html,
    url: webUrl(address?.replace(ARCHIVE_PREFIX, '')) ?? statedUrl($, html, product),
    title,
    outline: new Outline($._root),
    jsonLd,
    product,
    detailState: state.map((answer) => dig(answer, 'listingDetail')).find(Boolean),
    searchState: state.map((answer) => dig(answer, 'bfsSearchResult')).find(Boolean),
  };
}
