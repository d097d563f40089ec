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
import { type Exclusion, Selection } from './selection.js';
import { SideChannel } from './side-channel.js';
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

type Lines = string[][];

const REJECT_HEADERS = ['row', 'reason', 'explanation', 'email'];

/** Our headers, then the list's own. Importers match headers loosely, so a clash is judged loosely too. */
function allHeaders(headers: string[], columns: string[]): string[] {
  const ours = new Set(headers.map(bareName));
  const own = columns.map((name) => (ours.has(bareName(name)) ? `input_${name.trim()}` : name));
  return uniqueKeys([...headers, ...own]);
}

function rejectCells({ fields }: ResultRow, verdict: Exclusion, number: number): string[] {
  const { reason, address = '', sameAsRow } = verdict;
  const cause =
    reason === 'no_address' && fields.email_reason ? describeReason(fields.email_reason) : LEFT_OUT[reason];
  return [String(number), reason, sameAsRow ? `Row ${sameAsRow} has this address` : cause, address];
}

async function fill(file: Destination, chunks: ReturnType<typeof tableChunks>): Promise<void> {
  for await (const chunk of await chunks) await file.write(chunk);
}

/**
 * Writes the list to send, and the rows that were left out of it. It makes no request. Each row is judged once,
 * so the two files add up to the list. After a failure the old files and the history are as they were.
 */
export async function writeOutreach(
  batches: AsyncIterable<ResultRow[]>,
  options: OutreachOptions,
): Promise<OutreachSummary> {
  const { columns, layout, out, format = formatOf(out), rejects, signal } = options;
  const rules = outreachRulesSchema.parse(options);
  const summary: OutreachSummary = { rows: 0, written: 0, leftOut: {} };
  const [leadOf, leftOut] = [leadReader(layout), new SideChannel<Lines>()];

  async function* leads(selection: Selection): AsyncGenerator<Lines> {
    for await (const batch of batches) {
      signal?.throwIfAborted();
      const [sent, left]: [Lines, Lines] = [[], []];
      for (const row of batch) {
        const [verdict, own] = [selection.judge(row, ++summary.rows), row.cells.map(cellText)];
        if ('addresses' in verdict) {
          for (const address of verdict.addresses)
            sent.push([...leadCells(leadOf(row, address), rules.for), ...own]);
        } else {
          summary.leftOut[verdict.reason] = (summary.leftOut[verdict.reason] ?? 0) + 1;
          left.push([...rejectCells(row, verdict, summary.rows), ...own]);
        }
      }
      if (rejects && left.length > 0) await leftOut.sender.write(left);
      if (sent.length > 0) yield sent;
    }
    await leftOut.sender.close();
  }

  const drafts: Destination[] = [];
  async function draft(path: string): Promise<Destination> {
    const file =
      path === STDOUT ? streamDestination(process.stdout, 'standard output') : await fileDestination(path);
    drafts.unshift(file);
    return file;
  }

  const history = new OutreachHistory(options.storageDir);
  // A trial adds nothing to the history, so it holds up no other run.
  const lock = rules.onlyNew && rules.history ? await history.lock() : undefined;
  let entry: string | undefined;
  try {
    const selection = new Selection(
      layout.columns,
      rules,
      rules.onlyNew ? await history.digests() : new Set(),
    );
    const [list, rest] = [await draft(out), rejects ? await draft(rejects) : undefined];
    const table = (title: string, headers: string[], lines: AsyncIterable<Lines>): PlainTable => ({
      title,
      columns: allHeaders(headers, columns),
      batches: lines,
    });
    const toSend = table('Outreach', leadHeaders(rules.for), leads(selection));
    const tasks = [fill(list, tableChunks(toSend, format, !rules.for && out !== STDOUT))];
    if (rest && rejects) {
      const notToSend = table('Left out', REJECT_HEADERS, leftOut.items);
      tasks.push(fill(rest, tableChunks(notToSend, formatOf(rejects), rejects !== STDOUT)));
    }
    await leftOut.join(tasks);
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
