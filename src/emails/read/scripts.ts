import type { Element } from 'domhandler';
import { type Page, textOf } from './html/page.js';
import { isUnwanted } from '../site/unwanted-hosts.js';

const DATA_BLOCK = /json|template|html|xml|plain|importmap|speculationrules/i;
const SELF_STARTING_HANDLER = /\son(load|error|pageshow)\s*=/i;
const LONGEST_INERT = 100_000;

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'`;
/** Constants and the punctuation between them. With no name, round bracket or `=`, they can call and change nothing. */
const CONSTANTS = String.raw`(?:${STRING}|[\s\d{}[\],:.-]|true|false|null|[a-zA-Z_]\w*(?=:))*`;
const INERT_STATEMENT = new RegExp(
  [
    String.raw`[\s;]+|/\*[^*]*\*/`,
    // Google's analytics snippet, whose library the browser never loads.
    String.raw`window\.dataLayer ?= ?window\.dataLayer ?\|\| ?\[\]`,
    String.raw`function gtag\(\) ?\{\s*dataLayer\.push\(arguments\);?\s*\}`,
    String.raw`gtag\(${CONSTANTS}(?:new Date\(\))?\)`,
    String.raw`(?:(?:var|let|const) |window\.)(?!location\b)\w+ ?=${CONSTANTS}`,
  ].join('|'),
  'y',
);

/** True for a script that only stores constants or reports to a tracker. */
function isInert(script: Element): boolean {
  const code = textOf(script, LONGEST_INERT + 1);
  if (code.length > LONGEST_INERT) return false;
  for (INERT_STATEMENT.lastIndex = 0; INERT_STATEMENT.lastIndex < code.length;) {
    if (!INERT_STATEMENT.test(code)) return false;
  }
  return true;
}

export function sourceOf({ attribs }: Element): string | undefined {
  return attribs.src ?? attribs.href ?? attribs['xlink:href'];
}

/** The scripts that a browser would run, and that could change the page. */
export function* activeScripts(page: Page): Generator<Element> {
  for (const script of page.elements('script')) {
    if (DATA_BLOCK.test(script.attribs.type ?? '')) continue;
    const source = sourceOf(script);
    const isLoaded = source !== undefined && !isUnwanted(URL.parse(source, page.url)?.hostname ?? '');
    if (isLoaded || !isInert(script)) yield script;
  }
}

/** False when no script can change the page, so that a browser would show just what its HTML says. */
export function runsScripts(page: Page): boolean {
  // An inline frame is a document of its own, which only the browser reads.
  const hasInlineFrame = page.elements('iframe').some(({ attribs }) => attribs.srcdoc);
  return hasInlineFrame || !activeScripts(page).next().done || SELF_STARTING_HANDLER.test(page.html);
}
