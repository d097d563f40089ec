import { unnamedColumn } from '../../../shared/table/names.js';
import { type Cell, isLinkCell } from '../../../shared/table/cell.js';
import { type Row, type TableLayout, websiteCell } from '../input/table.js';
import type { Answer } from '../../result/answer.js';
import { addCarried, passingChecks } from './carried-addresses.js';
import { addressesIn, isAddressColumn, isMergedColumn } from './input-addresses.js';
import {
  type FieldName,
  type FieldOptions,
  jsonFields,
  type ResultFields,
  resultFields,
  sheetFields,
} from './result-fields.js';
import { suppressedAnswer } from '../../suppression/suppressed-answer.js';
import type { Suppression } from '../../suppression/suppression.js';

export { type ResultFields, resultFields } from './result-fields.js';

/** One output row. */
export interface ResultRow {
  /** The input's cells, one for each of `RowComposer.columns`. */
  cells: Cell[];
  fields: ResultFields;
}

/** A sheet's headers: the input's, then the result fields. */
export type SheetLayout = Pick<RowComposer, 'columns' | 'sheetFields'>;

/** The input's cells under their column names, then the result fields. */
export type JsonRow = ResultFields & Record<string, unknown>;

/** Gives out names that are not yet taken: `name`, `name_2`, `name_3`. */
function nameGiver(reserved: string[]): (wanted: string) => string {
  const taken = new Set(reserved);
  const counts = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    let count = counts.get(wanted) ?? 1;
    while (taken.has(name)) name = `${wanted}_${++count}`;
    counts.set(wanted, count);
    taken.add(name);
    return name;
  };
}

export function uniqueKeys(columns: string[]): string[] {
  const give = nameGiver(columns);
  const seen = new Set<string>();
  return columns.map((name, index) => {
    if (name === '') return give(unnamedColumn(index));
    if (seen.has(name)) return give(name);
    seen.add(name);
    return name;
  });
}

/** Joins an input row and its answer: clashing names, the row's own addresses and suppression are settled here. */
export class RowComposer {
  /** The input's headers. One that is named like a result field has `input_` before it. */
  readonly columns: string[];
  /** The result fields that follow them in a sheet. */
  readonly sheetFields: FieldName[];
  private readonly keys: string[];
  /** Copied for each row. It holds every key as its own, so that even `__proto__` is a plain column. */
  private readonly blankRow: Record<string, unknown>;
  private readonly mergedColumns: number[];
  private readonly addressColumns: number[];

  constructor(
    private readonly layout: TableLayout,
    private readonly suppression: Suppression,
    private readonly options: FieldOptions = {},
  ) {
    const ours: string[] = jsonFields(options);
    // Spreadsheets and databases ignore case in column names, so a clash does too.
    const clashes = (name: string): boolean => ours.includes(name.trim().toLowerCase());
    const give = nameGiver(layout.columns);
    this.columns = layout.columns.map((name) =>
      clashes(name) ? give(`input_${name.trim()}`) : suppression.scrub(name),
    );
    this.sheetFields = sheetFields(options);
    this.keys = uniqueKeys(this.columns);
    this.blankRow = Object.fromEntries([...this.keys, ...ours].map((key) => [key, null]));
    this.mergedColumns = layout.columns.flatMap((name, index) => (isMergedColumn(name) ? index : []));
    this.addressColumns = layout.columns.flatMap((name, index) => (isAddressColumn(name) ? index : []));
  }

  /** Whether the row came with an address that is real and not suppressed. */
  hasAddress(row: Row): boolean {
    return (
      passingChecks(this.addressesOf(row, this.addressColumns), websiteCell(row, this.layout)).length > 0
    );
  }

  /** The row's own addresses that its result takes over, if they pass the checks. */
  carriedAddresses(row: Row, { reason, rejected }: Answer): string[] {
    const columns = reason === 'had_email' ? this.addressColumns : this.mergedColumns;
    return this.addressesOf(row, columns).filter((address) => !rejected?.includes(address));
  }

  compose(row: Row, answer: Answer): ResultRow {
    const { suppression } = this;
    const cells = this.columns.map((_, index) => row[index] ?? null);
    const shown = suppression.isEmpty
      ? answer
      : suppressedAnswer(answer, websiteCell(row, this.layout), suppression);
    const fields = resultFields(shown, this.options);
    const carried = this.carriedAddresses(row, answer);
    if (carried.length > 0) addCarried(fields, carried, websiteCell(row, this.layout), answer);
    return { cells: suppression.isEmpty ? cells : cells.map((cell) => suppression.scrubCell(cell)), fields };
  }

  /** The object on one line of JSON Lines. */
  toJson(row: Row, answer: Answer): JsonRow {
    return this.flatten(this.compose(row, answer));
  }

  flatten({ cells, fields }: ResultRow): JsonRow {
    const flat = { ...this.blankRow };
    this.keys.forEach((key, index) => {
      const cell = cells[index];
      flat[key] = isLinkCell(cell) ? cell.$text : cell;
    });
    return Object.assign(flat, fields);
  }

  /** A business that has opted out is not written to at any address, a free-mail one included. */
  private addressesOf(row: Row, columns: number[]): string[] {
    if (columns.length === 0 || this.suppression.coversWebsite(websiteCell(row, this.layout))) return [];
    return columns
      .flatMap((index) => addressesIn(row[index]))
      .filter((address) => !this.suppression.coversAddress(address));
  }
}
