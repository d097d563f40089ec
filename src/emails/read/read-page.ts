import { type Details, readDetails } from './fields/details.js';
import { PageView } from './fields/emails/page-view.js';
import { FieldSource } from './fields/field-source.js';
import { type ContactLink, findContactLinks, isLikely } from './links/contact-links.js';
import { findFrames, findRefresh } from './links/embedded-pages.js';
import { findEntrance } from './links/entrance.js';
import { findProfileLinks } from './links/profile-links.js';
import { extractFromPage } from './fields/emails/extract.js';
import type { Extraction, ExtractOptions } from './fields/emails/finding.js';
import { isCredible } from './fields/emails/ranking.js';
import { parsePage } from './html/page.js';
import { Scope } from '../site/scope.js';
import { isChallenge } from './challenge.js';
import { runsScripts } from './scripts.js';

const SHELL_CHARACTERS = 250;

/** How a search wants a page read. The engine passes it on unseen. */
export interface ReadOptions extends ExtractOptions {
  /** Contact links are followed from the homepage only. */
  wantsLinks: boolean;
  /** Whether the fields of `--profile` are read too. */
  profile?: boolean;
}

export interface ReadTask extends ReadOptions {
  html: string;
  url: string;
}

/** All that the pipeline needs from a page. It holds no reference to the page itself. */
export interface Reading extends Extraction {
  url: string;
  details: Details;
  links: ContactLink[];
  /** With `profile`: the links to contact, imprint, about and team pages. */
  profileLinks: ContactLink[];
  /** With `profile`: the page has next to no text until its scripts have run. */
  isShell: boolean;
  /** The way in, where this is a splash page. */
  entrance: string | undefined;
  frames: string[];
  refresh: string | undefined;
  isChallenge: boolean;
  runsScripts: boolean;
}

/** Parses a page once and reads everything from it. */
export function readPage({ html, url, wantsLinks, ...options }: ReadTask): Reading {
  const page = parsePage(html, url);
  const view = new PageView(page, options.siteUrl);
  const extraction = extractFromPage(page, options, view);
  const searchGoesOn = !extraction.emails.some(isCredible);
  const scope = searchGoesOn ? Scope.ofPage(url, options.siteUrl) : undefined;
  const links = scope && wantsLinks ? findContactLinks(page, scope) : [];
  // A copy, since V8 keeps the whole page alive behind every string cut from it.
  return structuredClone({
    ...extraction,
    url,
    details: readDetails(new FieldSource(view, extraction.emails), options),
    links,
    profileLinks: options.profile ? findProfileLinks(page, Scope.ofPage(url, options.siteUrl)) : [],
    isShell: options.profile === true && view.visible.text.length < SHELL_CHARACTERS && runsScripts(page),
    entrance: scope && wantsLinks && !links.some(isLikely) ? findEntrance(page, scope) : undefined,
    frames: scope ? findFrames(page, scope) : [],
    refresh: findRefresh(page),
    isChallenge: isChallenge(page),
    runsScripts: searchGoesOn && runsScripts(page),
  });
}
