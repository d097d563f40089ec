import { type Element, isText } from 'domhandler';
import { getDomain } from 'tldts';
import { type Page, textOf } from './html/page.js';
import { baseUrlOf } from './links/links.js';
import { activeScripts, sourceOf } from './scripts.js';

/** What a page's HTML tells of the work that its scripts may do. */
export interface Scripting {
  /** The characters that a visitor can read. */
  textLength: number;
  /** A short name for each script, and for each place that one could fill. Pages from one template share them. */
  marks: string[];
  /** On an app's shell: the site's own scripts, the likeliest to hold its text first. */
  bundles: string[];
}

const MARK_LENGTH = 80;
const CODE_START = 1000;
/** What differs from page to page in the same code. */
const DATA = /"[^"\n]*"|'[^'\n]*'|[\s\d]+/g;
const MAY_BE_SLOT = /^(div|span|p|a|li|td|dd|address|section|.+-.+)$/;
/** The other tags are also left empty as icons and spacers. */
const HOLDS_TEXT = /^(p|dd|address)$/;
const LIBRARY =
  /polyfill|runtime|vendor|framework|webpack|jquery|bootstrap|modernizr|styles|\bwp-(includes|content\/plugins)\b/i;
const ENTRY = /\b(main|index|app|bundle)\b[^/]*$/i;

function urlOf(script: Element, base: string): URL | null {
  const source = sourceOf(script);
  return source === undefined ? null : URL.parse(source, base);
}

/** A library does nothing until other code calls it, and a plug-in needs a slot. */
function markOfScript(script: Element, base: string): string | string[] {
  const path = urlOf(script, base)?.pathname;
  if (path !== undefined) return LIBRARY.test(path) ? [] : path.slice(-MARK_LENGTH);
  return textOf(script, CODE_START).replace(DATA, '').slice(0, MARK_LENGTH);
}

function markOfAttribute({ attribs }: Element): string | string[] {
  return (
    (attribs.srcdoc ?? attribs.onload ?? attribs.onerror ?? attribs.onpageshow)?.slice(0, MARK_LENGTH) ?? []
  );
}

/** A slot is named for mail, or is empty and can be found by its id, its custom tag or a text's class. */
function markOfSlot({ name, attribs, children }: Element): string | string[] {
  if (!MAY_BE_SLOT.test(name)) return [];
  for (const key in attribs) {
    const named = key === 'class' || key === 'id' ? attribs[key] : key;
    if (named?.includes('mail')) return named.slice(0, MARK_LENGTH);
  }
  const handle = attribs.id ?? (name.includes('-') ? name : HOLDS_TEXT.test(name) && attribs.class);
  const isSlot = handle && children.every((child) => isText(child) && /^\s*(loading\W*)?$/i.test(child.data));
  return isSlot ? `#${handle.replace(/\d+/g, '').slice(0, MARK_LENGTH)}` : [];
}

function bundlesAmong(scripts: Element[], page: Page, base: string): string[] {
  const urls = scripts.flatMap((script) => {
    const url = 'nomodule' in script.attribs ? null : urlOf(script, base);
    const isOwn = url?.protocol.startsWith('http') && getDomain(url.href) === getDomain(page.url);
    return url && isOwn && !LIBRARY.test(url.pathname) ? url.href : [];
  });
  return [...new Set(urls)].sort((a, b) => Number(ENTRY.test(b)) - Number(ENTRY.test(a)));
}

export function readScripting(page: Page, textLength: number, isShell: boolean): Scripting {
  const [scripts, base] = [[...activeScripts(page)], baseUrlOf(page)];
  return {
    textLength,
    marks: [
      ...new Set([
        ...scripts.flatMap((script) => markOfScript(script, base)),
        ...page.all.flatMap(markOfAttribute),
        ...page.all.flatMap(markOfSlot),
      ]),
    ],
    bundles: isShell ? bundlesAmong(scripts, page, base) : [],
  };
}
