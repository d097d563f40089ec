import { type Element, isText } from 'domhandler';

export type JsonObject = Record<string, unknown>;

const LONGEST_BLOCK = 2_000_000;
const MOST_DEPTH = 20;
const STRING = String.raw`"(?:[^"\\]|\\.){0,500}"`;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects that a value stands for: itself, or the items of an array. */
export function objectsIn(value: unknown): JsonObject[] {
  return [value].flat().filter(isObject);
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

export function hasType(item: JsonObject, type: RegExp): boolean {
  return [item['@type']].flat().some((name) => typeof name === 'string' && type.test(name));
}

export function ofType(items: readonly JsonObject[], type: RegExp): JsonObject[] {
  return items.filter((item) => hasType(item, type));
}

/** JSON as pages embed it, where typed tabs and line breaks arrive unescaped. Undefined if it is broken. */
export function parseEmbeddedJson(source: string): unknown {
  try {
    return JSON.parse(source.replace(/\p{Cc}/gu, ' '));
  } catch {
    return undefined;
  }
}

/** An object, with the types and keys above it, as in `/WebSite/creator/`. */
export interface PlacedObject {
  item: JsonObject;
  path: string;
}

function* objectsUnder(value: unknown, path: string, depth: number): Generator<PlacedObject> {
  if (typeof value !== 'object' || value === null || depth === MOST_DEPTH) return;
  if (!isObject(value)) {
    for (const inner of Object.values(value)) yield* objectsUnder(inner, path, depth + 1);
    return;
  }
  yield { item: value, path };
  const type = typeof value['@type'] === 'string' ? `${value['@type'].slice(0, 40)}/` : '';
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === 'object')
      yield* objectsUnder(inner, `${path}${type}${key.slice(0, 40)}/`, depth + 1);
  }
}

const MAKER = /\/(?:creator|producer|maintainer)\/$/;

/** A graph may describe a maker apart, and point to it by its id. It then stands where the pointer does. */
function withMakersInPlace(objects: PlacedObject[]): PlacedObject[] {
  const pointers = objects.filter(({ item }) => '@id' in item && Object.keys(item).length === 1);
  const places = new Map(pointers.map(({ item, path }) => [item['@id'], path]));
  // A business is often its own site's creator, and then its publisher too.
  for (const { item, path } of pointers) if (!MAKER.test(path)) places.delete(item['@id']);
  // Craft's SEO plug-in names the two parties by their ids alone.
  const ids = objects.map(({ item }) => item['@id']).filter((id) => typeof id === 'string');
  for (const id of ids.filter((each) => each.endsWith('#creator')).slice(0, 1))
    if (!ids.includes(id.replace('#creator', '#identity'))) places.set(id, '/WebSite/creator/');
  return objects.map(({ item, path }) => ({ item, path: places.get(item['@id']) ?? path }));
}

/** One `<script type="application/ld+json">`. It is parsed when first asked for. */
export class JsonLdBlock {
  readonly source: string;
  private parsed?: { data: unknown };

  constructor(readonly node: Element) {
    const texts = node.children.filter(isText).map(({ data }) => data);
    this.source = texts.join('').slice(0, LONGEST_BLOCK);
  }

  /** Undefined for a block that is not JSON, as hand-written ones often are. */
  get data(): unknown {
    this.parsed ??= { data: parseEmbeddedJson(this.source) };
    return this.parsed.data;
  }

  /** The top-level items, and those of their `@graph`. */
  get items(): JsonObject[] {
    return objectsIn(this.data).flatMap((item) => [item, ...objectsIn(item['@graph'])]);
  }

  /** Every object at any depth, outer ones first. */
  objects(): Iterable<PlacedObject> {
    const objects = objectsUnder(this.data, '/', 0);
    return /(?:creator|producer|maintainer)"/.test(this.source) ? withMakersInPlace([...objects]) : objects;
  }

  /** The strings under one key anywhere in the source, which is all that a broken block still gives. */
  salvage(key: string): string[] {
    const values = new RegExp(
      String.raw`"${key}"\s*:\s*(?:\[\s*)?(${STRING}(?:\s*,\s*${STRING}(?!\s*:)){0,30})`,
      'g',
    );
    return [...this.source.matchAll(values)]
      .flatMap(([, strings]) => parseEmbeddedJson(`[${strings}]`))
      .filter((value) => typeof value === 'string');
  }
}

/** The JSON-LD among a page's `<script>` elements. */
export function jsonLdBlocks(scripts: readonly Element[]): JsonLdBlock[] {
  return scripts
    .filter(({ attribs }) => /ld\+json/i.test(attribs.type ?? ''))
    .map((node) => new JsonLdBlock(node));
}
