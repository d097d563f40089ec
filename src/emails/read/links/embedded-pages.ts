import { type Element, isTag } from 'domhandler';
import type { Page } from '../html/page.js';
import { Scope } from '../../site/scope.js';
import { baseUrlOf, pageIdentity } from './links.js';

const REFRESH = /^\s*(\d*)[\d.]*\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;
/** A longer wait is a slide show or a session timeout, not a way to the site. */
const LONGEST_REFRESH_SECONDS = 15;
const MOST_FRAMES = 4;
const MOST_WINDOW_ELEMENTS = 25;
const WIDGET = /embed|widget|player|maps|captcha|forms?[./]/i;

function isForScriptlessBrowsers({ parent }: Element): boolean {
  return parent !== null && isTag(parent) && parent.name === 'noscript';
}

function otherPage(href: string | undefined, page: Page): URL | undefined {
  const url = href ? URL.parse(href, baseUrlOf(page)) : null;
  return url?.protocol.startsWith('http') && pageIdentity(url.href) !== pageIdentity(page.url)
    ? url
    : undefined;
}

/** Where a `Refresh` header or its `<meta>` twin sends the visitor. */
export function findRefresh(page: Page, header?: string): string | undefined {
  const meta = page
    .elements('meta')
    .find(
      (each) => each.attribs['http-equiv']?.toLowerCase() === 'refresh' && !isForScriptlessBrowsers(each),
    );
  const [, seconds, href] = REFRESH.exec((header ?? meta?.attribs.content)?.slice(0, 2000) ?? '') ?? [];
  return Number(seconds) <= LONGEST_REFRESH_SECONDS ? otherPage(href, page)?.href : undefined;
}

/** A page that is nothing but a window on another site, as a domain with masked forwarding serves. */
function isWindowOnly(page: Page, { attribs }: Element): boolean {
  const isFullSize =
    attribs.height === '100%' || /(?:^|[;\s])height:\s*100(?:%|vh)/.test(attribs.style ?? '');
  const isAlone =
    page.elements('iframe').length === 1 &&
    page.elements('a').length <= 2 &&
    page.all.length <= MOST_WINDOW_ELEMENTS;
  return isAlone && (isFullSize || attribs.height === undefined) && !WIDGET.test(attribs.src ?? '');
}

/** The frames that are part of the site. A frameset may show another domain; an iframe from one is mostly a widget. */
export function findFrames(page: Page, scope = new Scope(page.url)): string[] {
  const frames = [...page.elements('frame'), ...page.elements('iframe')].slice(0, 50).flatMap((frame) => {
    const url = otherPage(frame.attribs.src, page);
    if (!url || isForScriptlessBrowsers(frame)) return [];
    return frame.name === 'frame' || scope.contains(url) || isWindowOnly(page, frame) ? url.href : [];
  });
  return [...new Set(frames)].slice(0, MOST_FRAMES);
}
