import { type Cell, cellTarget, cellText, isBlank, type Row } from '../cell.js';
import { position } from './sheet-ranges.js';

const TERM = String.raw`"[^"]*"|\$?[A-Z]{1,3}\$?\d+`;
const joined = (joint: string): string => String.raw`\s*(?:${TERM})(?:\s*${joint}\s*(?:${TERM}))*\s*`;
/** The target of a link that is put together from texts and cells, as in `HYPERLINK("https://"&C4,"Open")`. */
const LINK_TARGET = new RegExp(
  String.raw`HYPERLINK\((?:(${joined('&')})[,)]|\s*(?:_xlfn\.)?CONCAT(?:ENATE)?\((${joined(',')})\)\s*[,)])`,
  'i',
);
const TERMS = new RegExp(TERM, 'gi');
const LONGEST_FORMULA = 1000;
const LONGEST_LINK = 4000;

/** A link's target in pieces: texts, and columns of the link's own row. */
export type LinkPieces = (string | number)[];

/** Undefined unless the formula makes a link from texts and from cells of its own row. */
export function linkPieces(formula: string, rowNumber: number): LinkPieces | undefined {
  const [, chain, list] = LINK_TARGET.exec(formula.slice(0, LONGEST_FORMULA)) ?? [];
  const pieces = (chain ?? list)?.match(TERMS)?.map((term) => {
    if (term.startsWith('"')) return term.slice(1, -1);
    const [column, row] = position(term.replaceAll('$', ''));
    return row === rowNumber ? column : undefined;
  });
  return pieces?.every((piece) => piece !== undefined) ? pieces : undefined;
}

/**
 * Cells whose meaning is stored elsewhere: under a merged cell, or in the cells that a link's formula names.
 * Only a list's key column is filled from them, so that the other columns come back as they were saved.
 */
export class BorrowedCells {
  private readonly rowNumbers = new WeakMap<Row, number>();
  private readonly links = new WeakMap<Row, Map<number, LinkPieces>>();
  /** For each column, from the top down. */
  private readonly merged = new Map<number, { cell: Cell; top: number; bottom: number }[]>();

  addRow(row: Row, rowNumber: number): void {
    if (this.merged.size > 0) this.rowNumbers.set(row, rowNumber);
  }

  addLink(row: Row, column: number, pieces: LinkPieces): void {
    this.links.set(row, (this.links.get(row) ?? new Map<number, LinkPieces>()).set(column, pieces));
  }

  addMerged(cell: Cell, column: number, top: number, bottom: number): void {
    if (!this.merged.has(column)) this.merged.set(column, []);
    this.merged.get(column)?.push({ cell, top, bottom });
  }

  /** The sheet's rows, with `column` filled in wherever that gives a cell that `isValue`. */
  async *fill(
    batches: AsyncIterable<Row[]>,
    column: number,
    isValue: (cell: Cell) => boolean,
  ): AsyncGenerator<Row[]> {
    let next = 0;
    const mergedInto = (row: Row): Cell | undefined => {
      const [spans = [], at = 0] = [this.merged.get(column), this.rowNumbers.get(row)];
      while ((spans[next]?.bottom ?? Infinity) < at) next++;
      const span = spans[next];
      return span && span.top < at ? span.cell : undefined;
    };
    for await (const batch of batches) {
      for (const row of batch) {
        const cell = isBlank(row[column]) ? mergedInto(row) : this.linkIn(row, column);
        if (cell === undefined || !isValue(cell) || isValue(row[column] ?? '')) continue;
        while (row.length < column) row.push('');
        row[column] = cell;
      }
      yield batch;
    }
  }

  private linkIn(row: Row, column: number): Cell | undefined {
    const pieces = this.links.get(row)?.get(column);
    const texts = pieces?.map((piece) =>
      typeof piece === 'string' ? piece : cellTarget(row[piece]).slice(0, LONGEST_LINK),
    );
    return texts && { $text: cellText(row[column]), $link: texts.join('') };
  }
}
