import { UsageError } from '../usage-error.js';
import type { Cell } from './cell.js';
import { LIMITS, pastLimit } from './limits.js';

const MAY_LOSE_DIGITS = /[:,[]\s*-?(?:[\d.]{16}|[\d.]{1,15}[eE]|NaN|Infinity)/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:\d[\d.eE+-]*|NaN|Infinity)/g;
const EXACT_DIGITS = 15;
const BETWEEN_RECORDS = ' \t\r\n,\ufeff\x1e';

function losesDigits(literal: string): boolean {
  const value = Number(literal);
  return (literal.length > EXACT_DIGITS && String(value) !== literal) || !Number.isFinite(value);
}

/** JSON.parse, but a number that a double would round, such as a 20-digit id, becomes text. So does Python's NaN. */
function parseExactly(json: string): Cell {
  const exact = MAY_LOSE_DIGITS.test(json)
    ? json.replace(STRING_OR_NUMBER, (token) =>
        token[0] !== '"' && losesDigits(token) ? `"${token}"` : token,
      )
    : json;
  return JSON.parse(exact) as Cell;
}

/** Finds where each record ends, so that JSON.parse can take them one at a time. */
class RecordSplitter {
  private pending = '';
  private isInRecord = false;
  private isInList = false;
  private isInString = false;
  private isEscaped = false;
  private depth = 0;
  private bareLength = 0;
  private line = 1;
  private recordLine = 1;

  constructor(private readonly name: string) {}

  push(text: string): Cell[] {
    const records: Cell[] = [];
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const character = text.charAt(at);
      if (character === '\n') this.line++;
      if (!this.isInRecord) {
        if (!this.startsRecord(character)) continue;
        start = at;
      }
      if (this.endsRecord(character)) records.push(this.parse(text.slice(start, at + 1)));
    }
    if (this.isInRecord) this.pending += text.slice(start);
    if (this.pending.length > LIMITS.rowCharacters) {
      const fix = 'Give a list of records, or one record to a line.';
      throw pastLimit(this.subject(), LIMITS.rowCharacters, 'characters', fix);
    }
    return records;
  }

  end(): void {
    if (!this.isInRecord && !this.isInList) return;
    throw new UsageError(
      `${this.name} breaks off after line ${this.recordLine}, before its JSON ends. Export it again.`,
    );
  }

  private startsRecord(character: string): boolean {
    if (BETWEEN_RECORDS.includes(character)) return false;
    if (character === (this.isInList ? ']' : '[')) {
      this.isInList = !this.isInList;
      return false;
    }
    this.recordLine = this.line;
    // `n` starts null, the one bare word that a list of sites may hold.
    if (!'{["n'.includes(character)) throw this.invalid();
    return (this.isInRecord = true);
  }

  private endsRecord(character: string): boolean {
    if (this.isEscaped) this.isEscaped = false;
    else if (this.isInString) {
      if (character === '\n') throw this.invalid();
      this.isEscaped = character === '\\';
      this.isInString = character !== '"';
    } else if (character === '"') this.isInString = true;
    else if (character === '}' || character === ']') this.depth--;
    else if (character === '{' || character === '[') {
      if (++this.depth > LIMITS.jsonDepth)
        throw pastLimit(this.subject(), LIMITS.jsonDepth, 'levels', 'Flatten it.');
    } else if (this.depth === 0) return ++this.bareLength % 'null'.length === 0;
    return this.depth === 0 && !this.isInString;
  }

  private parse(tail: string): Cell {
    const json = this.pending + tail;
    this.pending = '';
    this.isInRecord = false;
    try {
      return parseExactly(json);
    } catch {
      throw this.invalid();
    }
  }

  private subject(): string {
    return `The record at line ${this.recordLine} of ${this.name}`;
  }

  private invalid(): UsageError {
    return new UsageError(
      `${this.subject()} is not valid JSON. Look for a comment, a comma too many or a missing quote.`,
    );
  }
}

/** The records of a JSON list or of JSON Lines, in batches. */
export async function* readJsonRecords(texts: AsyncIterable<string>, name: string): AsyncGenerator<Cell[]> {
  const splitter = new RecordSplitter(name);
  for await (const text of texts) yield splitter.push(text);
  splitter.end();
}
