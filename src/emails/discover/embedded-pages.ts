import { type Element, isTag } from 'domhandler';
import type { Page } from '../html/page.js';
import { Scope } from '../site/scope.js';
import { baseUrlOf, pageIdentity } from './links.js';

const REFRESH = /^\s*(\d*)[\d.]*\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;
/** A longer wait is a slide show or a session timeout, not a way to the site. */
const LONGEST_REFRESH_SECONDS = 15;
const MOST_FRAMES = 4;

function isForScriptlessBrowsers({ parent }: Element): boolean {
  return parent !== null && isTag(parent) && parent.name === 'noscript';
}

function otherPage(href: string | undefined, page: Page): URL | undefined {
  const url = href ? URL.parse(href, baseUrlOf(page)) : null;
  return url?.protocol.startsWith('http') && pageIdentity(url.href) !== pageIdentity(page.url)
    ? url
    : undefined;
}

/** Where a `<meta http-equiv="refresh">` sends the visitor. */
export function findRefresh(page: Page): string | undefined {
  const meta = page
    .elements('meta')
    .find(
      (each) => each.attribs['http-equiv']?.toLowerCase() === 'refresh' && !isForScriptlessBrowsers(each),
    );
  const [, seconds, href] = REFRESH.exec(meta?.attribs.content?.slice(0, 2000) ?? '') ?? [];
  return Number(seconds) <= LONGEST_REFRESH_SECONDS ? otherPage(href, page)?.href : undefined;
}

/** The frames that are part of the site. A frameset may show another domain; an iframe from one is a widget. */
export function findFrames(page: Page): string[] {
  const sources = (tag: string): URL[] =>
    page
      .elements(tag)
      .slice(0, 50)
      .flatMap(({ attribs }) => otherPage(attribs.src, page) ?? []);
  const frames = [
    ...sources('frame'),
    ...sources('iframe').filter((url) => new Scope(page.url).contains(url)),
  ];
  return [...new Set(frames.map(({ href }) => href))].slice(0, MOST_FRAMES);
}
