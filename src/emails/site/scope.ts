import { parse } from 'tldts';

/** Builders that give each customer a subdomain, where the public suffix list does not say so. */
const SUBDOMAIN_PLATFORMS =
  /^(wordpress|weebly|jimdo|jimdofree|jimdosite|squarespace|godaddysites|webnode|site123|strikingly|mystrikingly|tumblr|substack|business|ueniweb|wix|wixsite|square|company|bigcartel|yolasite|webs|tilda|ucoz|narod|over-blog|e-monsite|altervista|beepworld|fc2)$/;

/** Hosts that give each customer a path, and the part of the path that names the customer. */
const PATH_PLATFORMS: [host: RegExp, tenant: RegExp][] = [
  [/^sites\.google\.com$/, /^\/(?:a\/)?[^/]+\/[^/]+/],
  [/\.(wixsite\.com|wix\.com|wixstudio\.(com|io))$/, /^\/[^/]+/],
  [
    /^(www\.)?(linktr\.ee|linkr\.bio|bio\.link|bio\.site|beacons\.ai|taplink\.cc|about\.me|medium\.com|github\.com|behance\.net|calendly\.com|vk\.com|t\.me|wa\.me|vagaro\.com|peraichi\.com|ameblo\.jp)$/,
    /^\/[^/]+/,
  ],
  [/^(www\.)?etsy\.com$/, /^(?:\/[a-z-]{2,5})?\/shop\/[^/]+/],
  // Directories and booking portals: the business has that one page.
  [
    /^([\w-]+\.)?(google|booking|airbnb|amazon|ebay|ubereats|doordash|grubhub|deliveroo|just-eat|lieferando|wolt|toasttab|opentable|thefork|treatwell|fresha|booksy|doctolib|zocdoc|houzz|thumbtack|checkatrade|yell|yellowpages|gelbeseiten|pagesjaunes|paginegialle|foursquare|tabelog|hotpepper)(\.com?)?\.[a-z]{2,3}$/,
    /^\/.*[^/]/,
  ],
];

/** A profile on any host. */
const PROFILE_PATH =
  /^(?:\/[a-z]{2}(?:-[a-z]{2})?)?\/(?:(?:~|%7e|@)[^/]+|(?:profiles?|profil|users?|u|members?|biz|listings?|vendors?|sellers?)\/[^/]+)/i;

/** The part of the web that belongs to one business. */
export class Scope {
  /** The site's registrable domain, or its own subdomain on a platform. */
  private readonly domain: string;
  /** The domain that it may share with other tenants. */
  private readonly platform: string;
  /** The tenant's own path, where tenants share a host. */
  private readonly path: string;

  constructor(href: string) {
    const { hostname, pathname } = new URL(href);
    const { domain, domainWithoutSuffix } = parse(hostname);
    const tenantPath = PATH_PLATFORMS.find(([host]) => host.test(hostname))?.[1] ?? PROFILE_PATH;
    this.path = tenantPath.exec(pathname)?.[0].toLowerCase() ?? '';
    this.platform = domain ?? hostname;
    this.domain =
      this.path || SUBDOMAIN_PLATFORMS.test(domainWithoutSuffix ?? '')
        ? hostname.replace(/^www\./, '')
        : (parse(hostname, { allowPrivateDomains: true }).domain ?? hostname);
  }

  /** False for a tenant, whose host's root page is someone else's. */
  get ownsRoot(): boolean {
    return this.path === '';
  }

  contains({ hostname, pathname }: URL): boolean {
    return (
      `.${hostname}`.endsWith(`.${this.domain}`) && `${pathname.toLowerCase()}/`.startsWith(`${this.path}/`)
    );
  }

  /** True when a redirect has left a tenant for the platform's own pages, as a deleted profile does. */
  isLostAt(href: string): boolean {
    if (!this.isTenant) return false;
    const landing = new Scope(href);
    return (
      landing.platform === this.platform &&
      (!landing.isTenant || (landing.ownsRoot && !this.ownsRoot && landing.domain === this.domain))
    );
  }

  private get isTenant(): boolean {
    return !this.ownsRoot || this.domain !== this.platform;
  }
}
