import { decodeHTML, decodeHTMLAttribute } from 'entities';
import { nameAt } from './names.js';

/** Receives a page's tokens. `at` is the token's position in the source. */
export interface TokenSink {
  /** True once more tokens are of no use. */
  readonly isFull: boolean;
  text(data: string, at: number): void;
  /** Returns whether the element stays open. */
  open(name: string, attribs: Record<string, string>, selfClosing: boolean, at: number): boolean;
  close(name: string): void;
}

const [DOUBLE_QUOTE, SINGLE_QUOTE, SLASH, EQUALS, GREATER] = [0x22, 0x27, 0x2f, 0x3d, 0x3e];

/** Elements that hold no markup, with the pattern that ends each. */
const RAW_TEXT_END = new Map(
  ['script', 'style', 'title', 'textarea'].map((name) => [name, new RegExp(`</${name}[\\s/>]`, 'gi')]),
);
/** Bounds the work of every reader that lists an element's attributes. */
const MAX_ATTRIBUTES = 100;
const COMMENT_END = /--!?>/g;

const isSpace = (code: number): boolean => code <= 0x20;
const isLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;

/**
 * Splits HTML into tokens in one forward pass. It jumps over text, values and scripts with `indexOf`,
 * where htmlparser2's tokenizer steps through a state machine for each character.
 */
export class Scanner {
  private at = 0;

  constructor(
    private readonly html: string,
    private readonly sink: TokenSink,
  ) {}

  run(): void {
    const { html, sink } = this;
    while (this.at < html.length && !sink.isFull) {
      const start = this.nextMarkup();
      if (start > this.at) this.emitText(start, true);
      if (start === html.length) return;
      if (isLetter(html.charCodeAt(start + 1))) this.openTag(start);
      else if (html.charCodeAt(start + 1) === SLASH) this.closeTag(start);
      else if (html.startsWith('<!--', start))
        this.at = this.find('>', this.search(COMMENT_END, start + 2)) + 1;
      else this.at = this.find('>', start) + 1;
    }
  }

  private nextMarkup(): number {
    const { html } = this;
    for (let at = this.find('<', this.at); at < html.length; at = this.find('<', at + 1)) {
      const next = html.charCodeAt(at + 1);
      if (isLetter(next) || next === SLASH || html[at + 1] === '!' || html[at + 1] === '?') return at;
    }
    return html.length;
  }

  private emitText(end: number, hasEntities: boolean): void {
    const raw = this.html.slice(this.at, end);
    this.sink.text(hasEntities && raw.includes('&') ? decodeHTML(raw) : raw, this.at);
    this.at = end;
  }

  private closeTag(start: number): void {
    this.at = start + 2;
    const name = this.readName();
    this.at = this.find('>', this.at) + 1;
    this.sink.close(name);
  }

  private openTag(start: number): void {
    const { html } = this;
    this.at = start + 1;
    const name = this.readName();
    const attribs: Record<string, string> = {};
    let selfClosing = false;
    let count = 0;
    while (this.at < html.length) {
      const code = html.charCodeAt(this.at);
      if (code === GREATER) break;
      selfClosing = code === SLASH;
      if (selfClosing || isSpace(code) || code === EQUALS) this.at++;
      else this.readAttribute(count++ < MAX_ATTRIBUTES ? attribs : undefined);
    }
    // A tag that the page's end cuts off may hold half an address.
    if (this.at++ >= html.length) return;

    const rawTextEnd = this.sink.open(name, attribs, selfClosing, start) && RAW_TEXT_END.get(name);
    if (!rawTextEnd) return;
    const end = this.search(rawTextEnd, this.at);
    if (end > this.at) this.emitText(end, name === 'title' || name === 'textarea');
  }

  private readName(): string {
    const { html, at: start } = this;
    let at = start;
    let hash = 0;
    for (; at < html.length; at++) {
      const code = html.charCodeAt(at);
      if (code <= GREATER && (isSpace(code) || code === GREATER || code === SLASH || code === EQUALS)) break;
      hash = (Math.imul(hash, 31) + (code | 0x20)) | 0;
    }
    this.at = at;
    return nameAt(html, start, at, hash);
  }

  private readAttribute(attribs: Record<string, string> | undefined): void {
    const name = this.readName();
    this.skipSpaces();
    const value = this.html.charCodeAt(this.at) === EQUALS ? this.readValue() : '';
    if (attribs) attribs[name] ??= value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  private readValue(): string {
    const { html } = this;
    this.at++;
    this.skipSpaces();
    const start = this.at;
    const quote = html.charCodeAt(start);
    if (quote === DOUBLE_QUOTE || quote === SINGLE_QUOTE) {
      this.at = this.find(quote === DOUBLE_QUOTE ? '"' : "'", start + 1) + 1;
      return html.slice(start + 1, this.at - 1);
    }
    while (html.charCodeAt(this.at) > 0x20 && html.charCodeAt(this.at) !== GREATER) this.at++;
    return html.slice(start, this.at);
  }

  private skipSpaces(): void {
    while (isSpace(this.html.charCodeAt(this.at))) this.at++;
  }

  private find(character: string, from: number): number {
    // Most tags follow one another at once, and most end at their name. A look costs less than a search.
    if (this.html.charCodeAt(from) === character.charCodeAt(0)) return from;
    const at = this.html.indexOf(character, from);
    return at < 0 ? this.html.length : at;
  }

  private search(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.exec(this.html)?.index ?? this.html.length;
  }
}
