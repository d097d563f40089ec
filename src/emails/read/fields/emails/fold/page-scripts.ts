import type { Element } from 'domhandler';
import { textOf } from '../../../html/page.js';
import { fromBase64 } from '../encodings.js';
import type { PageView } from '../page-view.js';
import { type Folded, Folder } from './folder.js';
import type { Value } from './values.js';

interface Script {
  node: Element;
  source: string;
}

/** Cloaks are short. Longer scripts are applications, which are the browser's job. */
const MAX_LENGTH = 20_000;
const SHORT = 300;
const DATA_BLOCK = /json|template|html|xml|importmap|speculationrules/i;
const INLINED = /^data:(?:text|application)\/javascript;base64,/;

/** Signs that a script builds an address. Parsing every script would cost more than all the rest. */
const HOLDS_PARTS =
  /mailto:|['"`}]@(?![a-z]+['"]\s*:|media|font|import)|@['"`$]|&#0*64|&#x0*40|%40|\\(?:x|u00)40|\(eval\(/i;
/** Signs that many other scripts share, so they count only in small ones that load nothing. */
const MAY_DECODE =
  /mail\w*\s*\(\s*['"]|\bmt\(|document\.write|this\.href\s*=|CharCode|unescape\(|atob\s*\(|reverse\(|\beval\s*\(|['"][[(]?at[\])]?['"]|\w@[\w-]+\./i;
const LOADS_SOMETHING =
  /createElement\(\s*['"](?:script|canvas|iframe)|\.js\b|XMLHttpRequest|document\.cookie|localStorage/;
const SMALL = 5000;
const IS_DATA =
  /^\s*(?:\/\*.{0,20}\*\/\s*)?(?:self\.__next_f|window\._wpemoji|(?:var |window\.)[\w.]+\s*=\s*[[{]\s*["{])/;

function sourceOf(script: Element): string {
  const { type = '' } = script.attribs;
  const src = script.attribs.src ?? script.attribs['data-rocket-src'] ?? script.attribs['data-src'] ?? '';
  if (DATA_BLOCK.test(type)) return '';
  // Caching plug-ins move inline scripts into `data:` URLs.
  const source = INLINED.test(src)
    ? (fromBase64(src.replace(INLINED, '')) ?? '')
    : textOf(script, MAX_LENGTH + 1);
  // A minifier that joins lines turns an old script into one comment.
  return source.length > MAX_LENGTH || IS_DATA.test(source)
    ? ''
    : source.replace(/<!--(?=\s*(?:var|document)\b)/g, '');
}

function mayBuildAddress(source: string): boolean {
  return (
    HOLDS_PARTS.test(source) ||
    (source.length < SMALL && MAY_DECODE.test(source) && !LOADS_SOMETHING.test(source))
  );
}

/** What a script can read of an element. */
function selfOf(element: Element): Value {
  const entries = Object.entries(element.attribs).slice(0, 30);
  const dataset = entries
    .filter(([name]) => name.startsWith('data-'))
    .map(
      ([name, value]) =>
        [name.slice(5).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()), value] as const,
    );
  return new Map<string, Value>([
    ...entries,
    ['textContent', textOf(element, SHORT)],
    ['dataset', new Map(dataset)],
  ]);
}

/** Folds the scripts and handlers that may build an address, in the order in which a browser would run them. */
export function* foldPage({ page, handlers, selectors }: PageView): Iterable<Script & { folded: Folded }> {
  const scripts = [
    ...page.elements('script').map((node) => ({ node, source: sourceOf(node) })),
    ...handlers.map(({ node, value }) => ({ node, source: value })),
  ];
  const builders = new Set(scripts.filter(({ source }) => mayBuildAddress(source)));
  if (builders.size === 0) return;
  const folder = new Folder((selector) => selectors.find(selector).map(selfOf));
  for (const script of scripts) {
    if (folder.isSpent) return;
    const { node, source } = script;
    // A short script may set the constants that a builder joins, or call it.
    const mayHelp =
      source.length < SHORT &&
      (/^\s*(?:var|let|const) \w+\s*=\s*['"]/.test(source) || callsKnown(source, folder));
    if (builders.has(script) || mayHelp) yield { node, source, folded: folder.fold(source, selfOf(node)) };
  }
}

function callsKnown(source: string, folder: Folder): boolean {
  return (source.match(/(?<![\w$])[\w$]+(?=\s*[()])/g) ?? []).some((name) => folder.globals.has(name));
}
