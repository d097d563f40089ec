import type { Table, TableOptions } from '../../emails/index.js';
import { cellText } from '../../shared/table/cell.js';
import { UsageError } from '../../shared/usage-error.js';
import { readUpload } from '../jobs/uploads.js';
import type { Service } from '../service.js';

const SHOWN_ROWS = 5;
const SHOWN_CHARACTERS = 120;

/** The start of an uploaded list, as it would be read. */
export interface Preview {
  name: string;
  columns: string[];
  rows: string[][];
  /** Null where the user must choose. */
  websiteColumn: number | null;
  sheets: Table['sheets'];
  /** What was guessed or left out. */
  notes: string[];
  isEncodingGuessed: boolean;
  hasBrowser: boolean;
  /** The form's values for the flags that the server was started with. */
  defaults: Record<string, string | undefined>;
}

/** The page has a menu where the command line has a flag. */
const FLAG_ADVICE = /(?<=\.) [^.]*--[a-z][^.]*\.$/;

export async function previewOf(
  { uploads, options }: Service,
  id: string,
  given: TableOptions,
): Promise<Preview> {
  async function read(table: Table, name: string): Promise<Preview> {
    const rows: string[][] = [];
    for await (const batch of table.batches) {
      for (const row of batch.slice(0, SHOWN_ROWS - rows.length))
        rows.push(row.map((cell) => cellText(cell).slice(0, SHOWN_CHARACTERS)));
      if (rows.length === SHOWN_ROWS) break;
    }
    const { columns, websiteColumn } = table.layout();
    const notes = table.notes().map((note) => note.replace(FLAG_ADVICE, ''));
    const isEncodingGuessed = table.notes().some((note) => note.includes('--encoding'));
    const depth = options.thorough ? 'thorough' : options.browser ? 'standard' : 'quick';
    const defaults = { depth, profile: options.profile ? 'on' : undefined };
    return {
      name,
      columns,
      rows,
      websiteColumn,
      sheets: table.sheets,
      notes,
      isEncodingGuessed,
      defaults,
      hasBrowser: options.browser,
    };
  }

  try {
    return await readUpload(uploads, id, given, read);
  } catch (error) {
    if (!(error instanceof UsageError) || given.column !== undefined) throw error;
    // If only the website column is in doubt, the list opens with any column named.
    return { ...(await readUpload(uploads, id, { ...given, column: '1' }, read)), websiteColumn: null };
  }
}
