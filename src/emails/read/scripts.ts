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

/** False when no script can change the page, so that a browser would show just what its HTML says. */
export function runsScripts(page: Page): boolean {
  const scripts = page.elements('script').filter(({ attribs }) => !DATA_BLOCK.test(attribs.type ?? ''));
  const isLoaded = ({ attribs }: Element): boolean => {
    const source = attribs.src ?? attribs.href ?? attribs['xlink:href'];
    return source !== undefined && !isUnwanted(URL.parse(source, page.url)?.hostname ?? '');
  };
  // An inline frame is a document of its own, which only the browser reads.
  const hasInlineFrame = page.elements('iframe').some(({ attribs }) => attribs.srcdoc);
  return (
    hasInlineFrame ||
    scripts.some(isLoaded) ||
    !scripts.every(isInert) ||
    SELF_STARTING_HANDLER.test(page.html)
  );
}
