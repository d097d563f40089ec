import { type ParsedTokenInfo, Tokenizer, TokenType } from '@streamparser/json';

const EXACT_DIGITS = 15;
const RECORD_SEPARATOR = '\x1e';
/** Python writes the words, joined files have the byte-order mark, and JSON sequences the separator. */
const NOT_JSON = new RegExp(`(NaN|-?Infinity|[\ufeff${RECORD_SEPARATOR}])`);
const UNFINISHED_WORD = /[-A-Za-z]*$/;
const LONGEST_WORD = '-Infinity'.length;

/** Splits JSON, as programs really write it, into tokens. The end of each line is a separator token. */
export class JsonTokens extends Tokenizer {
  isInString = false;
  private held = '';

  constructor(private readonly take: (token: ParsedTokenInfo) => void) {
    super({ separator: '\n', emitPartialTokens: true });
  }

  /** `isLast` lets go of a word that was held back in case the next text goes on with it. */
  push(text: string, isLast = false): void {
    const whole = this.held + text;
    this.held = isLast ? '' : (UNFINISHED_WORD.exec(whole.slice(-LONGEST_WORD))?.[0] ?? '');
    for (const [index, piece] of whole
      .slice(0, whole.length - this.held.length)
      .split(NOT_JSON)
      .entries()) {
      if (index % 2 === 0 || this.isInString) this.write(piece);
      else if (piece.length > 1) this.write(`"${piece}"`);
    }
  }

  override onToken(token: ParsedTokenInfo): void {
    this.isInString = !!token.partial && token.token === TokenType.STRING;
    if (!token.partial) this.take(token);
  }

  /** A number that a double would round, such as a 20-digit id, stays text. */
  protected override parseNumber(literal: string): number {
    const value = Number(literal);
    const isExact = Number.isFinite(value) && (literal.length <= EXACT_DIGITS || String(value) === literal);
    return (isExact ? value : literal) as number;
  }
}
