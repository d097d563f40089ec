import { parse } from 'tldts';
import { SERVICES, SUBDOMAIN_PLATFORMS } from './platforms.js';
import { isOnPathPlatform, mayBeTenantSubdomain, tenantPathOf } from './tenancy.js';

/** The part of the web that belongs to one business. */
export class Scope {
  /** The domain that it may share with other tenants. */
  readonly platform: string;
  /** The platform is one that is known to be a platform, and not just taken for one. */
  readonly isOnKnownPlatform: boolean;
  /** Its host has other customers beyond doubt: a known platform's, or one that gives out home folders. */
  readonly isSurelyShared: boolean;
  /** The site's registrable domain, or its own subdomain on a platform. */
  private readonly domain: string;
  /** The tenant's own path, where tenants share a host. */
  private readonly path: string;

  constructor(href: string) {
    const url = new URL(href);
    const { hostname } = url;
    const name = parse(hostname);
    const own = parse(hostname, { allowPrivateDomains: true });
    const isOnBuilder = SUBDOMAIN_PLATFORMS.has(name.domainWithoutSuffix ?? '');
    this.path = tenantPathOf(url).toLowerCase();
    this.platform = name.domain ?? hostname;
    this.isOnKnownPlatform =
      isOnBuilder ||
      own.domain !== name.domain ||
      isOnPathPlatform(hostname) ||
      SERVICES.has(name.domainWithoutSuffix ?? '');
    this.isSurelyShared = this.isOnKnownPlatform || /\/(?:~|%7e|@)/.test(this.path);
    const hasOwnHost = this.path !== '' || isOnBuilder || mayBeTenantSubdomain(own.subdomain ?? '');
    this.domain = hasOwnHost ? hostname.replace(/^www\./, '') : (own.domain ?? hostname);
  }

  /** The scope of a page that the listed site led to. Where its own redirects lead within its domain does not narrow it. */
  static ofPage(pageUrl: string, siteUrl = pageUrl): Scope {
    const site = URL.canParse(siteUrl) ? new Scope(siteUrl) : undefined;
    return site?.ownsRoot && site.contains(new URL(pageUrl)) ? site : new Scope(pageUrl);
  }

  /** False for a tenant, whose host's root page is someone else's. */
  get ownsRoot(): boolean {
    return this.path === '';
  }

  get isTenant(): boolean {
    return !this.ownsRoot || this.domain !== this.platform;
  }

  contains({ hostname, pathname }: URL): boolean {
    return (
      `.${hostname}`.endsWith(`.${this.domain}`) && `${pathname.toLowerCase()}/`.startsWith(`${this.path}/`)
    );
  }

  /** True when a redirect has left the business for a platform's own pages, as a deleted profile or a closed shop does. */
  isLostAt(href: string): boolean {
    const landing = new Scope(href);
    if (landing.platform !== this.platform) return landing.isOnKnownPlatform && !landing.isTenant;
    if (this.ownsRoot) return this.isTenant && this.isOnKnownPlatform && !landing.isTenant;
    return landing.ownsRoot && (!landing.isTenant || landing.domain === this.domain);
  }

  /** True when a site on a subdomain has led to the main site, which may be its owner's or a platform's. */
  hasLeftFor(href: string): boolean {
    return this.isTenant && !new Scope(href).isTenant && new Scope(href).platform === this.platform;
  }
}
