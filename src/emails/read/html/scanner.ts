import { decodeHTML, decodeHTMLAttribute } from 'entities';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { TreeBuilder } from './tree-builder.js';

/** Bounds the work of every reader that lists an element's attributes. */
const MAX_ATTRIBUTES = 100;

const ignore = (): void => undefined;

/** Turns the positions that htmlparser2's tokenizer reports into tags and texts for the tree builder. */
export class Scanner implements TokenizerCallbacks {
  /** Entities are decoded here, so that the tokenizer can jump over text and values. */
  private readonly tokenizer = new Tokenizer({ decodeEntities: false }, this);
  private isInCode = false;
  private textStart = 0;
  private textEnd = 0;
  private tagStart = 0;
  private tagName = '';
  private attribs: Record<string, string> = {};
  private attributeCount = 0;
  private attributeName = '';
  private value = '';

  constructor(
    private readonly html: string,
    private readonly builder: TreeBuilder,
  ) {}

  run(): void {
    this.tokenizer.write(this.html);
    this.tokenizer.end();
  }

  /** Text comes in pieces, cut at each `<` that starts no tag. A page that ends inside a tag gives a start of -1. */
  ontext(start: number, end: number): void {
    if (start < 0) return;
    if (start !== this.textEnd) {
      this.flushText();
      this.textStart = start;
    }
    this.textEnd = end;
  }

  onopentagname(start: number, end: number): void {
    this.flushText();
    this.tagStart = start - 1;
    this.tagName = this.nameAt(start, end);
    this.attribs = {};
    this.attributeCount = 0;
  }

  onattribname(start: number, end: number): void {
    this.attributeName = this.nameAt(start, end);
    this.value = '';
  }

  onattribdata(start: number, end: number): void {
    this.value += this.html.slice(start, end);
  }

  onattribend(): void {
    if (this.attributeCount++ >= MAX_ATTRIBUTES) return;
    this.attribs[this.attributeName] ??= this.value.includes('&')
      ? decodeHTMLAttribute(this.value)
      : this.value;
  }

  onopentagend(): void {
    this.open(false);
  }

  onselfclosingtag(): void {
    this.open(true);
  }

  onclosetag(start: number, end: number): void {
    this.flushText();
    this.isInCode = false;
    this.builder.close(this.nameAt(start, end));
  }

  onend(): void {
    this.flushText();
  }

  onattribentity = ignore;
  ontextentity = ignore;
  oncdata = ignore;
  oncomment = ignore;
  ondeclaration = ignore;
  onprocessinginstruction = ignore;

  private nameAt(start: number, end: number): string {
    return this.html.slice(start, end).toLowerCase();
  }

  private open(selfClosing: boolean): void {
    const { tagName } = this;
    this.builder.open(tagName, this.attribs, selfClosing, this.tagStart);
    this.isInCode = !selfClosing && (tagName === 'script' || tagName === 'style');
    if (this.builder.isFull) this.tokenizer.pause();
  }

  private flushText(): void {
    if (this.textEnd === this.textStart) return;
    const raw = this.html.slice(this.textStart, this.textEnd);
    this.builder.text(this.isInCode || !raw.includes('&') ? raw : decodeHTML(raw), this.textStart);
    this.textStart = this.textEnd;
    if (this.builder.isFull) this.tokenizer.pause();
  }
}
