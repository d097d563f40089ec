import { type ParsedElementInfo, type ParsedTokenInfo, TokenParser, TokenType } from '@streamparser/json';
import { UsageError } from '../usage-error.js';
import { type Cell, isFields } from './cell.js';
import { JsonTokens } from './json-tokens.js';
import { LIMITS, pastLimit } from './limits.js';

/** A GeoJSON feature as one flat record: its properties, then its id and geometry. */
function fromFeature(record: Cell): Cell | undefined {
  if (!isFields(record) || record.type !== 'Feature' || !('geometry' in record)) return undefined;
  const properties = isFields(record.properties) ? record.properties : {};
  const others = Object.entries(record).filter(([key]) => key !== 'type' && key !== 'properties');
  return { ...properties, ...Object.fromEntries(others), ...properties };
}

/** Takes the items of a list, the lines of JSON Lines and the features of a collection, each as it ends. */
class RecordCollector {
  private readonly tokens = new JsonTokens((token) => this.onToken(token));
  private readonly parser = new TokenParser({ separator: '', paths: ['$', '$.features.*'] });
  private readonly records: Cell[] = [];
  private isInList = false;
  private isInCollection = false;
  private depth = 0;
  private line = 1;
  private recordLine = 1;
  private unfinishedCharacters = 0;

  constructor(private readonly name: string) {
    this.parser.onValue = (element) => this.onValue(element);
  }

  push(text: string, isLast = false): Cell[] {
    try {
      this.tokens.push(text, isLast);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      if (this.depth === 0 || this.isInCollection) this.recordLine = this.line;
      throw new UsageError(
        `${this.subject()} is not valid JSON. Look for a comment, a comma too many or a missing quote.`,
      );
    }
    this.unfinishedCharacters = this.records.length > 0 ? 0 : this.unfinishedCharacters + text.length;
    if (this.unfinishedCharacters > LIMITS.rowCharacters) {
      const fix = 'Give a list of records, or one record to a line.';
      throw pastLimit(this.subject(), LIMITS.rowCharacters, 'characters', fix);
    }
    if (isLast && (this.isInList || this.depth > 0 || this.tokens.isInString)) {
      throw new UsageError(
        `${this.name} breaks off after line ${this.recordLine}, before its JSON ends. Export it again.`,
      );
    }
    return this.records.splice(0);
  }

  private onToken(info: ParsedTokenInfo): void {
    const { token } = info;
    if (token === TokenType.SEPARATOR) return void this.line++;
    if (this.depth === 0) {
      if (token === TokenType.COMMA) return;
      if (token === (this.isInList ? TokenType.RIGHT_BRACKET : TokenType.LEFT_BRACKET)) {
        this.isInList = !this.isInList;
        return;
      }
      this.recordLine = this.line;
    }
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth--;
    if (this.depth > LIMITS.jsonDepth)
      throw pastLimit(this.subject(), LIMITS.jsonDepth, 'levels', 'Flatten it.');
    this.parser.write(info);
  }

  private onValue({ value, parent, stack }: ParsedElementInfo): void {
    const feature = fromFeature(value as Cell);
    if (stack.length === 0) {
      if (!this.isInCollection) this.records.push(feature ?? (value as Cell));
      this.isInCollection = false;
    } else if (feature && !this.isInList && Array.isArray(parent)) {
      parent.pop();
      this.records.push(feature);
      this.recordLine = this.line;
      this.isInCollection = true;
    }
  }

  private subject(): string {
    return `The record at line ${this.recordLine} of ${this.name}`;
  }
}

/** The records of a JSON list, of JSON Lines or of GeoJSON, in batches. */
export async function* readJsonRecords(texts: AsyncIterable<string>, name: string): AsyncGenerator<Cell[]> {
  const collector = new RecordCollector(name);
  for await (const text of texts) yield collector.push(text);
  yield collector.push('', true);
}
