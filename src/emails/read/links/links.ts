import type { Element } from 'domhandler';
import type { Page } from '../html/page.js';

export const FILE =
  /\.(pdf|jpe?g|png|gif|webp|avif|svg|ico|tiff?|zip|rar|7z|gz|docx?|xlsx?|pptx?|od[ts]|rtf|mp[34]|mov|avi|wav|webm|vcf|ics|xml|rss|json|css|js|exe|dmg|apk)$/i;

/** What the page's relative links resolve against. */
export function baseUrlOf(page: Page): string {
  const href = page.elements('base').find(({ attribs }) => attribs.href)?.attribs.href;
  return (href && URL.parse(href, page.url)?.href) || page.url;
}

/** True for `#/contact` and `#!contact`, which name a page that only a script can show. */
function isHashRoute(href: string): boolean {
  return /#[/!]./.test(href);
}

/** Whether a link's fragment names a view of an app. A plain `#contact` does if it has nothing to scroll to. */
export function isRouteOf(page: Page, { hash, href }: URL): boolean {
  if (isHashRoute(hash)) return true;
  if (hash.length < 2 || pageIdentity(href) !== pageIdentity(page.url)) return false;
  const isTarget = ({ attribs }: Element): boolean => `#${attribs.id ?? attribs.name}` === hash;
  return page.elements('script').length > 0 && !page.all.some(isTarget);
}

/** The same for URLs that differ only in scheme, `www.`, a closing slash or an anchor. */
export function pageIdentity(href: string): string {
  const { host, pathname, search, hash } = new URL(href);
  return host.replace(/^www\./, '') + pathname.replace(/\/$/, '') + search + (isHashRoute(hash) ? hash : '');
}
