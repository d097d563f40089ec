import { isPrivateHost } from '../../shared/network/private-address.js';
import { Blocklist } from './blocklist.js';
import { isAdvertLink } from './wrappers.js';

export type Refusal = 'unsupported_scheme' | 'blocklisted' | 'advert_link' | 'private_address';

/** Decides which URLs may be requested. Cells, redirects, links and the browser all pass through it. */
export class Gate {
  private readonly blocklist: Blocklist;
  private readonly allowPrivate: boolean;

  constructor({ block, allowPrivate }: { block: readonly string[]; allowPrivate: boolean }) {
    this.blocklist = new Blocklist(block);
    this.allowPrivate = allowPrivate;
  }

  refusalOf(href: string): Refusal | undefined {
    const url = URL.parse(href);
    if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return 'unsupported_scheme';
    return isAdvertLink(url) ? 'advert_link' : this.refusalOfHost(url.hostname);
  }

  refusalOfHost(hostname: string): Refusal | undefined {
    if (this.blocklist.has(hostname)) return 'blocklisted';
    return !this.allowPrivate && isPrivateHost(hostname) ? 'private_address' : undefined;
  }
}
