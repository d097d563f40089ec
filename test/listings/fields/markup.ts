import { readPage } from '../../../src/listings/page/read-page.js';

const URL = 'https://www.bizbuysell.com/business-opportunity/corner-deli/4100200/';

export function read(body: string, url: string | undefined = URL) {
  const reading = readPage(`<title>Corner Deli in Enid, Oklahoma - BizBuySell</title>${body}`, url);
  if (reading.kind !== 'detail') throw new Error(`read as ${reading.kind}`);
  return reading.listing;
}
export const prose = (text: string) => `<div class="businessDescription">${text}</div>`;
export const jsonLd = (item: object) =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', ...item })}</script>`;
export const state = (listingDetail: object) =>
  `<script id="BQ-state" type="application/json">${JSON.stringify({ api: { value: { listingDetail } } })}</script>`;
