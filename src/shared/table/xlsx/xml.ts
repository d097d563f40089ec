import { decodeXML } from 'entities';
import { Parser } from 'htmlparser2';
import { LIMITS, pastLimit } from '../limits.js';
import { type Archive, damaged } from './archive.js';

export type Attributes = Record<string, string | undefined>;

/** Tag names come without their namespace prefix. `text` is that of an element with no children. */
export interface XmlListener {
  open?(tag: string, attributes: Attributes): void;
  close?(tag: string, text: string): void;
}

const MAX_DEPTH = 64;
const localName = (tag: string): string => tag.slice(tag.indexOf(':') + 1);

/** Even in XML, htmlparser2 and entities read `&#145;` by HTML's table, as a quotation mark. */
function decoded(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#(x[\da-f]+|\d+)|[a-z]+);/gi, (reference, number?: string) => {
    const code = Number(`0${number}`);
    return code >= 0x80 && code <= 0x9f ? String.fromCharCode(code) : decodeXML(reference);
  });
}

/** htmlparser2 expands no custom entities, so a document cannot grow in the parser. */
export function xmlParser(name: string, listener: XmlListener): Parser {
  let text = '';
  let depth = 0;
  let isLiteral = false;
  return new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > MAX_DEPTH) throw damaged(name, 'its XML nests too deep');
        text = '';
        for (const key in attributes) attributes[key] = decoded(attributes[key] ?? '');
        listener.open?.(localName(tag), attributes);
      },
      oncdatastart: () => (isLiteral = true),
      oncdataend: () => (isLiteral = false),
      ontext(piece) {
        text += isLiteral ? piece.replaceAll('&', '&amp;') : piece;
        if (text.length <= LIMITS.cellCharacters) return;
        throw pastLimit(name, LIMITS.cellCharacters, 'characters in one cell', 'Remove that column.');
      },
      onclosetag(tag) {
        depth--;
        listener.close?.(localName(tag), decoded(text));
        text = '';
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
}

export async function readXml(archive: Archive, path: string, listener: XmlListener): Promise<void> {
  const parser = xmlParser(archive.name, listener);
  for await (const text of archive.text(path)) parser.write(text);
}

/** The `r:id` of an element, whatever its prefix. */
export function relationId(attributes: Attributes): string {
  return Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';
}

/** Collects a string that may come in runs, without the reading aids that Japanese Excel adds. */
export class RichText {
  private text = '';
  private isPhonetic = false;

  open(tag: string): void {
    if (tag === 'rPh') this.isPhonetic = true;
  }

  close(tag: string, text: string): void {
    if (tag === 'rPh') this.isPhonetic = false;
    if (tag === 't' && !this.isPhonetic) this.text += unescapeText(text);
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }
}

/** XML reads CRLF as LF, and a workbook writes what XML cannot hold as `_x000D_`. */
export function unescapeText(text: string): string {
  if (!/_x|\r/.test(text)) return text;
  return text
    .replaceAll('\r\n', '\n')
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
