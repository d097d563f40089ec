import { UsageError } from '../../shared/usage-error.js';
import { listingNumber, marketplaceAt } from './marketplaces.js';

/** An http or https URL, or nothing. */
export function webUrl(address: string | undefined, base?: URL): URL | undefined {
  const url = address && URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

export function isLoopback({ hostname }: Pick<URL, 'hostname'>): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** A URL that the browser may be sent to: a marketplace, or a stand-in on this machine. */
export function marketplaceUrl(address: string): URL {
  const url = webUrl(address.trim().replace(/^(?=(www\.)?biz\w+\.com\/)/i, 'https://'));
  if (!url) throw new UsageError(`"${address}" is not a web address. Copy it whole from your browser.`);
  if (url.username || url.password) throw new UsageError('Leave the user name and password out of the URL.');
  if (!marketplaceAt(url) && !isLoopback(url)) {
    throw new UsageError(
      `${url.hostname} is neither BizBuySell nor BizQuest. Save its pages from your browser, and use "listings import".`,
    );
  }
  url.hash = '';
  return url;
}

export function searchUrl(address: string): string {
  const url = marketplaceUrl(address);
  if (listingNumber(url)) {
    throw new UsageError(`${url.href} is one listing, not a search. Read it with "listings inspect".`);
  }
  if (url.pathname === '/' && !url.search) {
    throw new UsageError(`${url.href} is the homepage. Run a search there, and copy the URL of its results.`);
  }
  return url.href;
}
