import { escapeHtml } from '../../html-text.js';
import { UsageError } from '../../usage-error.js';
import { type Cell, cellText, isLinkCell, type Row } from '../cell.js';
import { MAIN, RELATIONS, relationships, STYLE, XML_START } from './package-parts.js';

/** Excel's own limits. */
const EXCEL = { columns: 16_384, cellCharacters: 32_767, links: 65_530, linkCharacters: 2079 };
const WIDTH = { least: 10, most: 50, filterButton: 4 };
const OTHER_FORMAT = 'Write .csv or .jsonl instead; no site is crawled again.';
/** Characters that XML cannot hold or would change, and text that looks like their escape. */
const UNWRITABLE = /[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|_(?=x[\dA-Fa-f]{4})/gu;
const PLAIN = /^[\x20!#-%(-;=?-~]*$/;

function xmlText(text: string): string {
  if (PLAIN.test(text) && !text.includes('_x')) return text;
  const hex = (character: string): string =>
    character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return escapeHtml(text.replace(UNWRITABLE, (character) => `_x${hex(character)}_`));
}

function columnLetters(index: number): string {
  return (
    (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}

/** The XML of one sheet, piece by piece. A number stays a number, and any other cell is text. */
export class Worksheet {
  /** With the header. */
  rowCount = 0;
  private readonly letters: string[];
  private readonly links: { reference: string; url: string }[] = [];

  constructor(private readonly headers: string[]) {
    if (this.headers.length > EXCEL.columns)
      throw new UsageError(`XLSX holds 16,384 columns at most. ${OTHER_FORMAT}`);
    this.letters = this.headers.map((_, index) => columnLetters(index));
  }

  get range(): string {
    return `A1:${this.letters.at(-1)}${this.rowCount}`;
  }

  /** Up to the header row, with columns as wide as `sample` needs. */
  start(sample: Row[]): string {
    const rows = sample.slice(0, 200);
    const widths = this.headers.map((header, index) => {
      const longest = Math.max(
        header.length + WIDTH.filterButton,
        ...rows.map((row) => cellText(row[index]).length + 2),
      );
      const width = Math.min(WIDTH.most, Math.max(WIDTH.least, longest));
      return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
    });
    const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
    return (
      `${XML_START}<worksheet xmlns="${MAIN}" xmlns:r="${RELATIONS}">` +
      `<sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>` +
      `<cols>${widths.join('')}</cols><sheetData>${this.row(this.headers)}`
    );
  }

  rows(rows: Row[]): string {
    return rows.map((row) => this.row(row)).join('');
  }

  end(): string {
    const links = this.links.map(
      ({ reference }, index) => `<hyperlink ref="${reference}" r:id="rId${index + 1}"/>`,
    );
    return (
      `</sheetData><autoFilter ref="${this.range}"/>` +
      (links.length > 0 ? `<hyperlinks>${links.join('')}</hyperlinks>` : '') +
      `<ignoredErrors><ignoredError sqref="${this.range}" numberStoredAsText="1"/></ignoredErrors></worksheet>`
    );
  }

  linkTargets(): string {
    return relationships(this.links.map(({ url }) => ['hyperlink', escapeHtml(url)]));
  }

  private row(cells: Cell[]): string {
    let xml = `<row r="${++this.rowCount}">`;
    for (let index = 0; index < cells.length; index++) xml += this.cell(cells[index], index);
    return `${xml}</row>`;
  }

  private cell(cell: Cell | undefined, index: number): string {
    const text = cellText(cell);
    if (text === '') return '';
    const reference = `${this.letters[index]}${this.rowCount}`;
    if (text.length > EXCEL.cellCharacters) {
      const column = JSON.stringify(this.headers[index]?.slice(0, 40));
      throw new UsageError(
        `Cell ${reference} (${column}) is longer than the 32,767 characters that XLSX holds. ${OTHER_FORMAT}`,
      );
    }
    if (Number.isFinite(cell)) return `<c r="${reference}"><v>${text}</v></c>`;
    const isLink = isLinkCell(cell) && this.addLink(reference, cell.$link);
    const style = this.rowCount === 1 ? STYLE.header : isLink ? STYLE.link : STYLE.text;
    const space = /^\s|\s$|\n/.test(text) ? ' xml:space="preserve"' : '';
    return `<c r="${reference}" s="${style}" t="inlineStr"><is><t${space}>${xmlText(text)}</t></is></c>`;
  }

  private addLink(reference: string, link: string): boolean {
    const url = URL.parse(link)?.href ?? '';
    const fits = url.length <= EXCEL.linkCharacters && this.links.length < EXCEL.links;
    if (!fits || !/^(?:https?|mailto):/.test(url)) return false;
    this.links.push({ reference, url });
    return true;
  }
}
