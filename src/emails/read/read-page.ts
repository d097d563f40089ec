import { decodeHtml } from '../../shared/decode-html.js';
import { type Details, readDetails } from './fields/details.js';
import { PageView } from './fields/emails/page-view.js';
import { FieldSource } from './fields/field-source.js';
import { type ContactLink, findContactLinks, isLikely } from './links/contact-links.js';
import { findFrames, findRefresh } from './links/embedded-pages.js';
import { findEntrance } from './links/entrance.js';
import { findCards, findOtherLinks } from './links/other-links.js';
import { findOwnSite } from './links/own-site.js';
import { findProfileLinks } from './links/profile-links.js';
import { extractFromPage } from './fields/emails/extract.js';
import type { Extraction, ExtractOptions } from './fields/emails/finding.js';
import { isCredible } from './fields/emails/ranking.js';
import { parsePage } from './html/page.js';
import { type PageNames, readPageNames } from './page-names.js';
import { isEntryUrl } from '../site/entry-url.js';
import { Scope } from '../site/scope.js';
import { isChallenge } from './challenge.js';
import { readScripting, type Scripting } from './scripting.js';
import { runsScripts } from './scripts.js';

const SHELL_CHARACTERS = 250;

/** How a search wants a page read. The engine passes it on unseen. */
export interface ReadOptions extends ExtractOptions {
  /** Contact links are followed from the homepage only, unless the search is `thorough`. */
  wantsLinks: boolean;
  thorough?: boolean;
  /** The listed page is one among others on its site, so every page's names are wanted. */
  wantsNames?: boolean;
  /** Whether the fields of `--profile` are read too. */
  profile?: boolean;
}

export interface ReadTask extends ReadOptions {
  /** Bytes are decoded here, so that the main thread never holds a page's text. */
  html: string | Uint8Array;
  contentType?: string | undefined;
  refreshHeader?: string | undefined;
  url: string;
  /** The status that it came under. */
  status?: number;
}

/** All that the pipeline needs from a page. */
export interface Reading extends Extraction {
  url: string;
  details: Details;
  links: ContactLink[];
  /** The site's main pages, whatever they are called. With `thorough`, all its pages. */
  otherLinks: ContactLink[];
  /** With `thorough`: the links to vCards. */
  cards: string[];
  names: PageNames | undefined;
  /** The business's own site, where this is its page on another. */
  ownSite: string | undefined;
  /** With `profile`: the links to contact, imprint, about and team pages. */
  profileLinks: ContactLink[];
  /** The page has next to no text until its scripts have run. */
  isShell: boolean;
  /** The way in, where this is a splash page. */
  entrance: string | undefined;
  frames: string[];
  refresh: string | undefined;
  isCut: boolean;
  isChallenge: boolean;
  runsScripts: boolean;
  /** Only while the search goes on. */
  scripting: Scripting | undefined;
}

/** Parses a page once and reads everything from it. */
export function readPage({ html, contentType, url, status, wantsLinks, ...options }: ReadTask): Reading {
  const page = parsePage(typeof html === 'string' ? html : decodeHtml(html, contentType), url);
  const view = new PageView(page, options.siteUrl);
  const extraction = extractFromPage(page, options, view);
  const searchGoesOn = !extraction.emails.some(isCredible);
  // An entry's address may be that of the site around it, so its links are wanted all the same.
  const isEntry = wantsLinks && isEntryUrl(url);
  const scope = searchGoesOn || isEntry ? Scope.ofPage(url, options.siteUrl) : undefined;
  const { thorough = false } = options;
  const linkScope = wantsLinks || thorough ? scope : undefined;
  const links = linkScope ? findContactLinks(page, linkScope) : [];
  const { text } = view.visible;
  const names = isEntry || options.wantsNames ? readPageNames(page, text) : undefined;
  const isShell = text.length < SHELL_CHARACTERS && runsScripts(page);
  const isScripted = searchGoesOn && runsScripts(page);
  return {
    ...extraction,
    url,
    details: readDetails(new FieldSource(view, extraction.emails), options),
    links,
    otherLinks: linkScope ? findOtherLinks(page, linkScope, thorough) : [],
    cards: linkScope && thorough ? findCards(page, linkScope) : [],
    names,
    ownSite: isEntry && names ? findOwnSite(page, names, text.length) : undefined,
    profileLinks: options.profile ? findProfileLinks(page, Scope.ofPage(url, options.siteUrl)) : [],
    isShell,
    entrance: scope && wantsLinks && !links.some(isLikely) ? findEntrance(page, scope) : undefined,
    frames: scope ? findFrames(page, scope) : [],
    refresh: findRefresh(page, options.refreshHeader),
    isCut: page.isCut,
    isChallenge: isChallenge(page, status),
    runsScripts: isScripted,
    scripting: isScripted ? readScripting(page, text.length, isShell) : undefined,
  };
}
