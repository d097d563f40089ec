import { setImmediate as nextTurn } from 'node:timers/promises';
import { TokenParser, TokenType } from '@streamparser/json';
import { JsonTokens } from '../../shared/table/json-tokens.js';
import { LIMITS, pastLimit } from '../../shared/table/limits.js';
import { UsageError } from '../../shared/usage-error.js';

const SLICE = 64 * 1024;
const DEPTH_CHANGE = new Map([
  [TokenType.LEFT_BRACE, 1],
  [TokenType.LEFT_BRACKET, 1],
  [TokenType.RIGHT_BRACE, -1],
  [TokenType.RIGHT_BRACKET, -1],
]);

/**
 * The one JSON value in a text, or undefined if it is anything else. It is read as a list's file is:
 * `JSON.parse` would round a long id, take any nesting, and hold up all other requests meanwhile.
 */
export async function exactJson(text: string): Promise<unknown> {
  const parser = new TokenParser({ paths: ['$'] });
  let [depth, whole]: [number, unknown] = [0, undefined];
  parser.onValue = ({ value }) => void (whole = value);
  const tokens = new JsonTokens((info) => {
    if (info.token === TokenType.SEPARATOR) return;
    depth += DEPTH_CHANGE.get(info.token) ?? 0;
    if (depth > LIMITS.jsonDepth) throw pastLimit('The JSON', LIMITS.jsonDepth, 'levels', 'Flatten it.');
    parser.write(info);
  });
  try {
    for (let start = 0, end = 0; start < text.length; start = end) {
      // A slice must not end inside a character.
      end = start + SLICE + Number((text.codePointAt(start + SLICE - 1) ?? 0) > 0xffff);
      tokens.push(text.slice(start, end));
      await nextTurn();
    }
    tokens.push('\n', true);
    tokens.end();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return undefined;
  }
  return whole;
}
