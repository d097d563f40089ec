import { parse } from 'tldts';
import { wordSet } from '../read/html/word-set.js';
import { isPageName, toWords } from '../read/links/page-kind.js';
import { Scope } from './scope.js';

/** Pages that any site has. */
const COMMON_PAGES =
  wordSet(`home homepage index default main start startseite welcome accueil inicio site web wp
  wordpress cms page pages menu menus speisekarte carte services leistungen shop store order gallery prices blog news`);

function isCommonPart(part: string): boolean {
  const name = part.replace(/\.\w+$/, '');
  const isLanguage = /^(?:[a-z]{2}(?:[-_][a-z]{2})?)?$/i.test(name);
  return isLanguage || (!/\d\d/.test(name) && (COMMON_PAGES.has(toWords(name)) || isPageName(name)));
}

/** Whether a query names one thing among others, and not a language or a common page. */
function namesEntry({ searchParams }: URL): boolean {
  return ![...searchParams.values()].every(isCommonPart);
}

/** The words that a URL has beside its site's name: its subdomain, path and query. */
export function slugOf(href: string): string {
  const { hostname, pathname, search } = new URL(href);
  const subdomain = parse(hostname).subdomain?.replace(/^www\b/, '') ?? '';
  return `${subdomain} ${decodeLeniently(pathname + search)}`.trim();
}

function decodeLeniently(text: string): string {
  return new URLSearchParams(`v=${text.replaceAll('&', ' ')}`).get('v') ?? text;
}

/** A site's name as its host gives it. On a site builder that is the subdomain. */
export function hostNameOf(href: string): string {
  const { domainWithoutSuffix, subdomain } = parse(href);
  const scope = new Scope(href);
  return (scope.isOnKnownPlatform && scope.isTenant && subdomain) || (domainWithoutSuffix ?? '');
}

/**
 * True for a URL that leads to one thing among others on its site: a branch, a person, or a business in a directory.
 * A homepage is none, nor is a page that any site has.
 */
export function isEntryUrl(href: string): boolean {
  const url = new URL(href);
  const parts = decodeLeniently(url.pathname).split('/');
  return !parts.every(isCommonPart) || namesEntry(url) || new Scope(href).isTenant;
}

/** True for an entry that is a subdomain, and not a part of one. */
export function isWholeHost(entryUrl: string): boolean {
  return isUnderEntry(new URL('/', entryUrl).href, entryUrl);
}

/** Whether a page is an entry's own, or lies under it. */
export function isUnderEntry(href: string, entryUrl: string): boolean {
  const [url, entry] = [new URL(href), new URL(entryUrl)];
  if (url.host.replace(/^www\./, '') !== entry.host.replace(/^www\./, '')) return false;
  const parts = entry.pathname.split('/');
  // The listed page may be the entry's menu or its contact page.
  const folder = parts.slice(0, parts.findLastIndex((part) => !isCommonPart(part)) + 1).join('/');
  const isInQuery = namesEntry(entry) && (folder === '' || /\.\w+$/.test(folder));
  const isSameEntry = !isInQuery || url.search.includes(entry.search.slice(1));
  return isSameEntry && `${url.pathname}/`.startsWith(`${folder}/`);
}
