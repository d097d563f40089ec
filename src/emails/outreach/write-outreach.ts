import type { z } from 'zod';
import { removeFile } from '../../shared/busy-file.js';
import { cellText } from '../../shared/table/cell.js';
import { bareName } from '../../shared/table/names.js';
import type { TableLayout } from '../io/input/table.js';
import { type Destination, fileDestination, streamDestination } from '../io/output/destination.js';
import { type ResultRow, uniqueKeys } from '../io/output/result-row.js';
import { formatOf, type OutputFormat, STDOUT } from '../io/output/target.js';
import { describeReason } from '../result/reasons.js';
import { OutreachHistory } from './history.js';
import { leadReader } from './leads.js';
import { leadCells, leadHeaders } from './mail-tools.js';
import { LEFT_OUT, type LeftOut } from './left-out.js';
import { outreachRulesSchema } from './rules.js';
import { Selection, type Verdict } from './selection.js';
import { type PlainTable, tableChunks } from './table-chunks.js';

export interface OutreachOptions extends z.input<typeof outreachRulesSchema> {
  /** The headers of the rows' cells, as `RowComposer.columns` has them. */
  columns: string[];
  layout: TableLayout;
  /** A path, or `-` for standard output. */
  out: string;
  format?: OutputFormat | undefined;
  /** Where to list the rows that were left out. */
  rejects?: string | undefined;
  /** The folder that keeps the history of outreach files. */
  storageDir: string;
  signal?: AbortSignal | undefined;
}

export interface OutreachSummary {
  /** The rows of the list. Those that are not left out are sent. */
  rows: number;
  /** The addresses in the file. */
  written: number;
  leftOut: Partial<Record<LeftOut, number>>;
}

type Rows = () => AsyncIterable<ResultRow[]>;
type Describe = (row: ResultRow, verdict: Verdict, number: number) => string[][];

const REJECT_HEADERS = ['row', 'reason', 'explanation', 'email'];

/** A table of what `describe` makes of each row, followed by the row's own cells. */
function tableOf(
  title: string,
  headers: string[],
  rows: Rows,
  selection: Selection,
  describe: Describe,
  { columns, signal }: OutreachOptions,
): PlainTable {
  // Importers match headers loosely, so a clash is judged loosely too.
  const ours = new Set(headers.map(bareName));
  const own = columns.map((name) => (ours.has(bareName(name)) ? `input_${name.trim()}` : name));
  async function* batches(): AsyncGenerator<string[][]> {
    let number = 0;
    for await (const batch of rows()) {
      signal?.throwIfAborted();
      const lines = batch.flatMap((row) =>
        describe(row, selection.judge(row, ++number), number).map((cells) => [
          ...cells,
          ...row.cells.map(cellText),
        ]),
      );
      if (lines.length > 0) yield lines;
    }
  }
  return { title, columns: uniqueKeys([...headers, ...own]), batches: batches() };
}

const describeReject: Describe = ({ fields }, verdict, number) => {
  if ('addresses' in verdict) return [];
  const { reason, address = '', sameAsRow } = verdict;
  const cause =
    reason === 'no_address' && fields.email_reason ? describeReason(fields.email_reason) : LEFT_OUT[reason];
  return [[String(number), reason, sameAsRow ? `Row ${sameAsRow} has this address` : cause, address]];
};

/**
 * Writes the list to send, and the rows that were left out of it. It makes no request. `rows` is called once
 * for each file, and must give the same rows each time. After a failure the old files and the history are as they were.
 */
export async function writeOutreach(rows: Rows, options: OutreachOptions): Promise<OutreachSummary> {
  const { layout, out, format = formatOf(out), rejects, signal } = options;
  const rules = outreachRulesSchema.parse(options);
  const summary: OutreachSummary = { rows: 0, written: 0, leftOut: {} };
  const leadOf = leadReader(layout);
  const describeLeads: Describe = (row, verdict) => {
    summary.rows++;
    if ('addresses' in verdict)
      return verdict.addresses.map((address) => leadCells(leadOf(row, address), rules.for));
    summary.leftOut[verdict.reason] = (summary.leftOut[verdict.reason] ?? 0) + 1;
    return [];
  };

  const drafts: Destination[] = [];
  async function draft(path: string, table: PlainTable, as: OutputFormat, forExcel: boolean): Promise<void> {
    const file =
      path === STDOUT ? streamDestination(process.stdout, 'standard output') : await fileDestination(path);
    drafts.unshift(file);
    for await (const chunk of await tableChunks(table, as, forExcel && path !== STDOUT))
      await file.write(chunk);
  }

  const history = new OutreachHistory(options.storageDir);
  const lock = rules.onlyNew ? await history.lock() : undefined;
  let entry: string | undefined;
  try {
    const sentBefore = rules.onlyNew ? await history.digests() : new Set<string>();
    const select = (): Selection => new Selection(layout.columns, rules, sentBefore);
    const selection = select();
    await draft(
      out,
      tableOf('Outreach', leadHeaders(rules.for), rows, selection, describeLeads, options),
      format,
      !rules.for,
    );
    if (rejects)
      await draft(
        rejects,
        tableOf('Left out', REJECT_HEADERS, rows, select(), describeReject, options),
        formatOf(rejects),
        true,
      );
    signal?.throwIfAborted();
    // The history comes first: after a kill, an address missed is better than one written to twice.
    if (rules.history && selection.taken.size > 0) entry = await history.add(out, selection.taken.keys());
    for (const file of drafts) await file.commit();
    return { ...summary, written: selection.taken.size };
  } catch (error) {
    if (entry) await removeFile(entry);
    throw error;
  } finally {
    await Promise.all([...drafts.map((file) => file.discard()), lock?.release()]);
  }
}
