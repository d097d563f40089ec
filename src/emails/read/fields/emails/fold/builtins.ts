import { fromBase64, fromEscapes, fromPercent } from '../encodings.js';
import { bounded, Closure, HOLE, safePattern, toNumber, toText, UNKNOWN, type Value } from './values.js';

/** Folds a call of one of the script's own functions. */
export type Invoke = (callee: Value, args: Value[]) => Value;
type Method<T> = (self: T, args: Value[], invoke: Invoke) => Value;

const table = <T>(entries: Record<string, T>): ReadonlyMap<string, T> => new Map(Object.entries(entries));
const optionalNumber = (value: Value): number | undefined =>
  value === undefined ? undefined : toNumber(value);
const toPattern = (value: Value): string | RegExp => (value instanceof RegExp ? value : toText(value));
const itemsOf = (value: Value): Value[] | undefined =>
  typeof value === 'string' ? [...value] : Array.isArray(value) ? value : undefined;

function fromCharCodes(codes: Value[]): string {
  return codes.map((code) => (toNumber(code) >= 0 ? String.fromCharCode(toNumber(code)) : HOLE)).join('');
}

/** Joins piece by piece, so that an oversized result is refused before it is built. */
function join(items: Value[], separator: string): string {
  return items.reduce<string>(
    (text, item, at) => bounded(text + (at ? separator : '') + toText(item ?? '')),
    '',
  );
}

function replacer(replacement: Value, invoke: Invoke): (match: string) => string {
  let length = 0;
  return (match) => {
    const text = toText(replacement instanceof Closure ? invoke(replacement, [match, match]) : replacement);
    bounded({ length: (length += text.length) });
    return text;
  };
}

/** The pure global functions that cloaks are made of. */
export const FUNCTIONS = table<(args: Value[], invoke: Invoke) => Value>({
  atob: ([text]) => fromBase64(toText(text)) ?? UNKNOWN,
  unescape: ([text]) => fromPercent(toText(text)),
  escape: ([text]) => text,
  decodeURI: ([text]) => fromPercent(toText(text)),
  decodeURIComponent: ([text]) => fromPercent(toText(text)),
  parseInt: ([text, radix]) => parseInt(toText(text), optionalNumber(radix)),
  'JSON.parse': ([text]) =>
    /^"[^"]*"$/.test(toText(text)) ? fromEscapes(toText(text).slice(1, -1)) : UNKNOWN,
  RegExp: ([pattern, flags = '']) =>
    typeof pattern === 'string' ? safePattern({ pattern, flags: toText(flags) }) : UNKNOWN,
  Number: ([value]) => toNumber(value),
  String: ([value]) => toText(value),
  Array: (items) => (items.length === 1 && typeof items[0] === 'number' ? [] : items),
  'Array.from': ([source, mapper], invoke) =>
    itemsOf(source)?.map((item, at) => (mapper ? invoke(mapper, [item, at]) : item)) ?? UNKNOWN,
  'Math.floor': ([value]) => Math.floor(toNumber(value)),
  'String.fromCharCode': fromCharCodes,
  'String.fromCodePoint': fromCharCodes,
  'String.fromCharCode.apply': ([, codes]) => fromCharCodes(itemsOf(codes) ?? [UNKNOWN]),
});

export const STRING_METHODS = table<Method<string>>({
  charAt: (self, [at]) => self.charAt(toNumber(at)),
  charCodeAt: (self, [at]) => self.charCodeAt(toNumber(at)),
  codePointAt: (self, [at]) => self.codePointAt(toNumber(at)),
  concat: (self, parts) => join([self, ...parts], ''),
  indexOf: (self, [part, from]) => self.indexOf(toText(part), optionalNumber(from)),
  match: (self, [pattern]) => (pattern instanceof RegExp ? (self.match(pattern)?.slice() ?? null) : UNKNOWN),
  replace: (self, [pattern, replacement], invoke) =>
    pattern === UNKNOWN ? UNKNOWN : self.replace(toPattern(pattern), replacer(replacement, invoke)),
  replaceAll: (self, [pattern, replacement], invoke) =>
    pattern === UNKNOWN ? UNKNOWN : self.replaceAll(toPattern(pattern), replacer(replacement, invoke)),
  slice: (self, [start, end]) => self.slice(toNumber(start), optionalNumber(end)),
  split: (self, [separator]) => self.split(toPattern(separator)),
  substr: (self, [start, length]) => self.slice(toNumber(start)).slice(0, optionalNumber(length)),
  substring: (self, [start, end]) => self.substring(toNumber(start), optionalNumber(end)),
  toLowerCase: (self) => self.toLowerCase(),
  toString: (self: string) => self,
  toUpperCase: (self) => self.toUpperCase(),
  trim: (self) => self.trim(),
});

const mapItems: Method<Value[]> = (self, [mapper], invoke) =>
  self.map((item, at) => invoke(mapper, [item, at]));

export const ARRAY_METHODS = table<Method<Value[]>>({
  forEach: mapItems,
  indexOf: (self, [item]) => self.indexOf(item),
  join: (self, [separator = ',']) => join(self, toText(separator)),
  map: mapItems,
  push: (self, items) => bounded(self).push(...items),
  reduce: (self, [reducer, first], invoke) =>
    self.reduce((total, item, at) => invoke(reducer, [total, item, at]), first),
  reverse: (self) => self.reverse(),
  slice: (self, [start, end]) => self.slice(toNumber(start), optionalNumber(end)),
  sort: (self, [order]) => (order ? UNKNOWN : self.map(toText).sort()),
});
