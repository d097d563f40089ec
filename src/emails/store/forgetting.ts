import { UsageError } from '../../shared/usage-error.js';
import type { SiteRecord } from '../result/site-record.js';
import { parseWebsiteCell } from '../site/website-cell.js';
import { removeEntries } from './memory-folder.js';
import { entrySchema } from './site-memory.js';

const ADDRESS = /^[^\s@/]+@[^\s@/]+\.[^\s@/]+$/;
const ADDRESSES = /[^\s"@<>:,;()]{1,64}@([\p{L}\d-]+(?:\.[\p{L}\d-]+)+)/gu;

const isUnder = (host: string, domain: string): boolean => host === domain || host.endsWith(`.${domain}`);

/** What `leadsieve forget` is to erase. With names and an age, a site must fit both. */
export class Forgetting {
  private readonly addresses = new Set<string>();
  private readonly domains: string[] = [];
  /** The keys of single pages, such as a profile on a shared host. */
  private readonly pages: string[] = [];
  private readonly before: string | undefined;

  /** `names` are domains, URLs and addresses. `olderThan` is in milliseconds. */
  constructor(
    private readonly names: readonly string[],
    olderThan?: number,
  ) {
    if (names.length === 0 && olderThan === undefined)
      throw new UsageError('Name what to forget: domains, as in "forget acme.example", or --older-than 90d.');
    this.before = olderThan === undefined ? undefined : new Date(Date.now() - olderThan).toISOString();
    for (const name of names) this.add(name.trim());
  }

  /** A site is covered by its own name, by a host that it led to, and by an address that it showed. */
  covers(record: SiteRecord): boolean {
    if (this.before !== undefined && (record.checkedAt ?? '') > this.before) return false;
    if (this.names.length === 0) return true;
    const { site, http, browser } = record;
    const shown = [...JSON.stringify([http, browser]).toLowerCase().matchAll(ADDRESSES)];
    return (
      this.pages.some((page) => site.key === page || site.key.startsWith(`${page}/`)) ||
      [new URL(site.url).hostname, ...(browser ?? http).hosts].some((host) => this.coversHost(host)) ||
      shown.some(([address, domain = '']) => this.addresses.has(address) || this.coversHost(domain))
    );
  }

  /** Whether an address is to go whatever its age. */
  namesAddress(address: string): boolean {
    const domain = address.slice(address.lastIndexOf('@') + 1);
    return (
      this.before === undefined && (this.addresses.has(address.toLowerCase()) || this.coversHost(domain))
    );
  }

  coversHost(hostname: string): boolean {
    return this.domains.some((domain) => isUnder(hostname, domain));
  }

  /** Erases from the memory of sites. Gives the keys of those that were there. */
  inMemory(storageDir: string): string[] {
    const recordIn = (entry: unknown): SiteRecord | undefined => entrySchema.safeParse(entry).data?.record;
    const isDue = (entry: unknown): boolean =>
      [recordIn(entry)].some((record) => record && this.covers(record));
    return Array.from(removeEntries(storageDir, isDue), (entry) => recordIn(entry)?.site.key ?? []).flat();
  }

  private add(name: string): void {
    if (ADDRESS.test(name)) return void this.addresses.add(name.toLowerCase());
    const site = parseWebsiteCell(name.replace(/^(\*?\.|@)/, ''));
    if (typeof site !== 'object')
      throw new UsageError(`"${name}" is not a domain, a URL or an address. Give one such as acme.example.`);
    const { hostname, pathname } = new URL(site.url);
    if (pathname === '/') this.domains.push(hostname.replace(/^www\./, ''));
    else this.pages.push(site.key);
  }
}
