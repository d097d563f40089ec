import { isPageName } from '../read/links/page-kind.js';
import { nameOf, overlap, squeeze } from './names.js';
import { PATH_PLATFORMS } from './platforms.js';

const LANGUAGE = '(?:/[a-z]{2}(?:-[a-z]{2})?)?';
const HOME_FOLDER = new RegExp(`^${LANGUAGE}/(?:~|%7e|@)[^/]+`, 'i');
const PROFILE = new RegExp(
  `^${LANGUAGE}/(?:profiles?|users?|u|members?|biz|listings?|vendors?|sellers?)/([^/]+)`,
  'i',
);
/** A business's own site uses these words too, so only a slug of several parts makes a directory's entry. */
const DIRECTORY_ENTRY = new RegExp(
  `^${LANGUAGE}/(?:[\\w-]*directory|profil|business(?:es)?|compan(?:y|ies)|places?|providers?|firm(?:a|en)|annuaire|branchenbuch|aziende|empresas|list/member)/([^/]*[-_\\d][^/]*)`,
  'i',
);
/** Where a platform sends the visitors of a profile that is gone. */
const PLATFORM_PAGE =
  /^(?:\/[a-z]{2})?\/(?:log-?in|sign-?(?:in|up)|register|404|not-?found|error|search|explore|discover|home)(?:[/.]|$)/i;
/** The subdomains that a business has beside its main site. Any other may be a customer's on a platform. */
const OWN_SUBDOMAIN =
  /^(?:www?\d*|m|mobile|amp|web|site|home|main|new|old|beta|secure|shop|store|blogs?|news|help|support|info|about|contact|corporate|locations?|stores|[a-z]{2}(?:-[a-z]{2})?)$/;

export function isOnPathPlatform(hostname: string): boolean {
  return PATH_PLATFORMS.some(([host]) => host.test(hostname));
}

/** The path that a tenant has to itself on a shared host, or an empty string where the whole host is one site. */
export function tenantPathOf({ hostname, pathname }: URL): string {
  const onPlatform = PATH_PLATFORMS.find(([host]) => host.test(hostname))?.[1];
  if (onPlatform) return PLATFORM_PAGE.test(pathname) ? '' : (onPlatform.exec(pathname)?.[0] ?? '');
  const [path = '', slug] =
    HOME_FOLDER.exec(pathname) ?? PROFILE.exec(pathname) ?? DIRECTORY_ENTRY.exec(pathname) ?? [];
  const isOwnPage =
    slug !== undefined &&
    (/^(index|default)\./i.test(slug) ||
      overlap(squeeze(slug), nameOf(hostname)) ||
      isPageName(slug.replace(/\.\w+$/, '')));
  return isOwnPage ? '' : path;
}

export function mayBeTenantSubdomain(subdomain: string): boolean {
  return subdomain !== '' && !subdomain.split('.').every((label) => OWN_SUBDOMAIN.test(label));
}
