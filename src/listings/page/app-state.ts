import type { CheerioAPI } from 'cheerio';
import { isText } from 'domhandler';
import { dig, type JsonObject, objectsIn, parseEmbeddedJson } from '../../shared/json-ld.js';

/** Older Angular releases escape their state with these entities of their own. */
const ESCAPES: Record<string, string> = { '&q;': '"', '&a;': '&', '&s;': "'", '&l;': '<', '&g;': '>' };

function unescaped(source: string): string {
  return source.startsWith('{&q;') ? source.replace(/&[qaslg];/g, (e) => ESCAPES[e] ?? e) : source;
}

/** The API answers that the server embeds for the page's Angular app. */
export function readAppState($: CheerioAPI): JsonObject[] {
  return $('script[id$="-state"]')
    .contents()
    .toArray()
    .filter(isText)
    .flatMap(({ data }) => objectsIn(parseEmbeddedJson(unescaped(data.trim()))))
    .flatMap((state) => Object.values(state))
    .flatMap((answer) => objectsIn(dig(answer, 'value')));
}
