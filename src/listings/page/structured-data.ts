import type { CheerioAPI } from 'cheerio';
import { isText } from 'domhandler';

export type JsonObject = Record<string, unknown>;

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a path of keys. An array stands for its first item, as JSON-LD allows. */
export function dig(start: unknown, ...path: string[]): unknown {
  return path.reduce((value, key) => {
    const holder: unknown = Array.isArray(value) ? value[0] : value;
    return isObject(holder) ? holder[key] : undefined;
  }, start);
}

export function digText(start: unknown, ...path: string[]): string | undefined {
  const value = dig(start, ...path);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function objectsIn(value: unknown): JsonObject[] {
  return [value].flat().filter(isObject);
}

/** Older Angular releases escape their state with these entities of their own. */
const STATE_ESCAPES: Record<string, string> = { '&q;': '"', '&a;': '&', '&s;': "'", '&l;': '<', '&g;': '>' };

function parse(source: string): unknown {
  const json = source.startsWith('{&q;')
    ? source.replace(/&[qaslg];/g, (e) => STATE_ESCAPES[e] ?? e)
    : source;
  try {
    // Sellers' tabs and line breaks reach JSON-LD unescaped.
    return JSON.parse(json.replace(/\p{Cc}/gu, ' '));
  } catch {
    return undefined;
  }
}

function scriptObjects($: CheerioAPI, selector: string): JsonObject[] {
  const sources = $(selector).contents().toArray().filter(isText);
  return sources.flatMap(({ data }) => objectsIn(parse(data.trim())));
}

/** Top-level items only: nested ones describe similar listings and the broker. */
export function readJsonLd($: CheerioAPI): JsonObject[] {
  const items = scriptObjects($, 'script[type="application/ld+json"]');
  return items.flatMap((item) => [item, ...objectsIn(item['@graph'])]);
}

export function ofType(items: readonly JsonObject[], type: RegExp): JsonObject[] {
  return items.filter((item) =>
    [item['@type']].flat().some((name) => typeof name === 'string' && type.test(name)),
  );
}

/** The API answers that the server embeds for the page's Angular app. */
export function readAppState($: CheerioAPI): JsonObject[] {
  const answers = scriptObjects($, 'script[id$="-state"]').flatMap((state) => Object.values(state));
  return answers.flatMap((answer) => objectsIn(dig(answer, 'value')));
}
