import { fromEscapes } from '../encodings.js';

// The closing quote is optional, so that an unclosed string is passed once and not searched again.
const STRING_LITERAL = /'((?:\\.|[^'\\])*)'?|"((?:\\.|[^"\\])*)"?/g;

/** The string constants in a short piece of code. */
export function literalsIn(code: string): string[] {
  return [...code.matchAll(STRING_LITERAL)]
    .map(([, single, double]) => single ?? double ?? '')
    .filter((literal) => literal.length > 5)
    .map(fromEscapes);
}
