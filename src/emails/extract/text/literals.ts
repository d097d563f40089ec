import { fromEscapes } from '../encodings.js';

const STRING_LITERAL = /'((?:\\.|[^'\\]){0,600})'|"((?:\\.|[^"\\]){0,600})"/g;

/** The string constants in a short piece of code. */
export function literalsIn(code: string): string[] {
  return [...code.matchAll(STRING_LITERAL)].map(([, single, double]) => fromEscapes(single ?? double ?? ''));
}
