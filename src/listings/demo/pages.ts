import { escapeHtml, scriptJson } from '../../shared/html-text.js';
import type { Business } from './businesses.js';

export const SEARCH_PATH = '/businesses-for-sale/';

export function listingPath({ id, title }: Business): string {
  return `/business-opportunity/${title.toLowerCase().replace(/\W+/g, '-')}/${id}/`;
}

export function plainPage(title: string, body: string): string {
  const navigation = `<nav><a href="/">Main Street Exchange</a> <a href="${SEARCH_PATH}">Search</a></nav>`;
  return `<!doctype html><meta charset="utf-8"><title>${escapeHtml(title)}</title>${navigation}<h1>${escapeHtml(title)}</h1>${body}`;
}

const dollars = (amount: number | null): string =>
  amount === null ? 'Not Disclosed' : `$${amount.toLocaleString('en-US')}`;

/** Like the real ones, it has a total and no pager. */
export function searchPage(businesses: readonly Business[], total: number): string {
  const cards = businesses.map(
    (business) =>
      `<li><a href="${listingPath(business)}">${escapeHtml(business.title)}</a><p>${dollars(business.price)}</p></li>`,
  );
  const advert = '<li><a href="/franchise-for-sale/sparkle-vans/">Own a Sparkle Vans franchise</a></li>';
  return plainPage(
    'Businesses for sale',
    `<p>Showing ${total} results</p><ul>${cards.join('')}${advert}</ul>`,
  );
}

export function listingPage(business: Business): string {
  const address = { addressLocality: business.city, addressRegion: business.state };
  const product = {
    '@type': 'Product',
    category: business.industry,
    offers: { price: business.price, availableAtOrFrom: { address } },
  };
  const figure = (label: string, value: string): string => `<p><span>${label}:</span> <b>${value}</b></p>`;
  const detail = (label: string, value: string | null): string =>
    value ? `<dt>${label}:</dt><dd>${escapeHtml(value)}</dd>` : '';
  return plainPage(
    business.title,
    `<script type="application/ld+json">${scriptJson(product)}</script>
    ${figure('Asking Price', dollars(business.price))}${figure('Cash Flow (SDE)', dollars(business.sde))}
    ${figure('Gross Revenue', dollars(business.revenue))}${figure('Established', String(business.established ?? 'N/A'))}
    <div class="businessDescription">${escapeHtml(business.description)}</div>
    <dl>${detail('Employees', business.employees)}${detail('Reason for Selling', business.reason)}</dl>`,
  );
}
