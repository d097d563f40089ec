import { formulaLink, type Row } from '../cell.js';
import { LIMITS, pastLimit } from '../limits.js';
import { bomb, damaged } from './archive.js';
import { BorrowedCells, type LinkPieces, linkPieces } from './borrowed-cells.js';
import { cellKey, position, readRanges, type SheetRanges } from './sheet-ranges.js';
import type { Sheet, Workbook } from './workbook.js';
import { type Attributes, RichText, unescapeText, xmlParser, type XmlListener } from './xml.js';

const BATCH_ROWS = 1000;
const LONGEST_GAP = 20;
/** A few bytes can stand for a long shared string, or for thousands of empty cells. Real sheets stay far below this. */
const GROWTH = { free: 32_000_000, perCharacter: 50 };

class RowCollector implements XmlListener {
  rows: Row[] = [];
  /** The characters and cells given out so far. */
  size = 0;
  isComplete = false;
  private row: Row = [];
  private rowNumber = 0;
  private column = -1;
  private attributes: Attributes = {};
  private value = '';
  private formula = '';
  /** A formula that was filled down is written once, and the cells below it give its id. */
  private sharedId: string | undefined;
  private readonly sharedLinks = new Map<string, LinkPieces>();
  private readonly rich = new RichText();

  constructor(
    private readonly workbook: Workbook,
    private readonly ranges: SheetRanges,
    private readonly borrowed: BorrowedCells,
  ) {}

  open(tag: string, attributes: Attributes): void {
    if (tag === 'c') {
      this.attributes = attributes;
      this.column = attributes.r ? position(attributes.r)[0] : this.column + 1;
      this.value = this.formula = '';
      this.sharedId = undefined;
    } else if (tag === 'row') this.startRow(Number(attributes.r ?? this.rowNumber + 1));
    else if (tag === 'f') this.sharedId = attributes.si;
    else this.rich.open(tag);
  }

  close(tag: string, text: string): void {
    if (tag === 'v') this.value = text;
    else if (tag === 'f') this.formula = text;
    else if (tag === 'c') this.addCell();
    else if (tag === 'row') this.rows.push(this.row);
    else if (tag === 'sheetData') this.isComplete = true;
    else this.rich.close(tag, text);
  }

  private startRow(rowNumber: number): void {
    // A sheet leaves out its empty rows. They set a title apart, and count in a message's row number.
    for (let gap = Math.min(rowNumber - this.rowNumber - 1, LONGEST_GAP); gap > 0; gap--) this.rows.push([]);
    this.rowNumber = rowNumber;
    this.column = -1;
    this.row = [];
    this.borrowed.addRow(this.row, rowNumber);
  }

  private text(): string {
    const { value, workbook } = this;
    const { t: type = 'n', s: style = '0' } = this.attributes;
    if (type === 'inlineStr') return this.rich.take();
    // A program that writes formulas may leave their values for Excel to work out.
    if (value === '') return this.formula && type !== 'str' ? `=${this.formula}` : '';
    if (type === 's') return workbook.strings[Number(value)] ?? '';
    if (type === 'b') return value === '0' ? 'FALSE' : 'TRUE';
    return type === 'n' ? workbook.numberText(Number(style))(value) : unescapeText(value);
  }

  private addCell(): void {
    const text = this.text();
    const key = cellKey(this.column, this.rowNumber);
    const link = this.ranges.links.get(key) ?? formulaLink(this.formula);
    if (text === '' && (!link || !this.formula)) return;
    if (this.column >= LIMITS.columns)
      throw pastLimit(this.workbook.archive.name, LIMITS.columns, 'columns', 'Remove some.');
    this.size += text.length + (link?.length ?? 0) + Math.max(0, this.column - this.row.length);
    while (this.row.length < this.column) this.row.push('');
    const cell = link ? { $text: text || link, $link: link } : text;
    this.row[this.column] = cell;

    const bottom = this.ranges.mergedUntil.get(key);
    if (bottom) this.borrowed.addMerged(cell, this.column, this.rowNumber, bottom);
    const pieces = this.formula || this.sharedId ? this.linkPieces() : undefined;
    if (pieces) this.borrowed.addLink(this.row, this.column, pieces);
  }

  private linkPieces(): LinkPieces | undefined {
    const id = `${this.sharedId}:${this.column}`;
    const pieces = this.formula ? linkPieces(this.formula, this.rowNumber) : this.sharedLinks.get(id);
    if (pieces && this.sharedId) this.sharedLinks.set(id, pieces);
    return pieces;
  }
}

/** A sheet's rows in batches, every cell as text. */
export async function* readSheetRows(
  workbook: Workbook,
  { path }: Sheet,
  borrowed = new BorrowedCells(),
): AsyncGenerator<Row[]> {
  const { archive } = workbook;
  const collector = new RowCollector(workbook, await readRanges(archive, path), borrowed);
  const parser = xmlParser(archive.name, collector);
  let allowed = GROWTH.free;
  let sizeAtBatch = 0;
  for await (const text of archive.text(path, LIMITS.sheetBytes)) {
    parser.write(text);
    if (collector.size > (allowed += text.length * GROWTH.perCharacter)) throw bomb(archive.name);
    if (collector.isComplete) break;
    if (collector.rows.length < BATCH_ROWS && collector.size - sizeAtBatch < BATCH_ROWS * 1000) continue;
    sizeAtBatch = collector.size;
    yield collector.rows.splice(0);
  }
  if (!collector.isComplete) throw damaged(archive.name, 'a sheet breaks off');
  yield collector.rows;
}
