import { UsageError } from '../../shared/usage-error.js';
import type { Row } from '../io/input/table.js';
import type { JsonRow } from '../io/output/result-row.js';
import { headingReader } from '../io/report/row-heading.js';
import { RowIndex, type TablePage, type TableQuery } from '../io/report/table/row-index.js';
import { type TableRow, tableRow } from '../io/report/table/table-row.js';
import type { JobFolders, JobListing } from '../job/job-folders.js';
import { type Job, ROWS_FILE, type TriagedRow } from '../job/job.js';
import type { LineFile } from '../job/storage/line-file.js';
import { mailCheckOf } from '../job/write-job.js';
import type { MailCheck } from '../mail/mail-check.js';
import { isSite } from '../site/cell-answer.js';
import { type ReviewAction, Reviews } from './reviews.js';

const ROWS_AT_A_TIME = 100;
/** How long one call may read before it answers with what it has. */
const READING_MS = 300;

/**
 * A job's rows for review, also while it runs. Memory holds what a search needs, and a page is read from disk.
 * Its files are open only during `use`, since Windows replaces no file that is open.
 */
export class JobTable {
  private readonly index = new RowIndex();
  private readonly headingOf: ReturnType<typeof headingReader>;
  /** For each row that is read, its site and the record that it was read with. */
  private readonly read: { key?: string; record?: number }[] = [];
  /** The rows that are yet to be read, or to be read again. */
  private stale: number[];
  private recordsSeen = 0;

  private constructor(
    private readonly job: Job,
    private readonly lines: LineFile,
    private readonly reviews: Reviews,
    private readonly mailCheck?: MailCheck,
  ) {
    this.headingOf = headingReader(job.state.layout);
    this.stale = [...Array(lines.count).keys()];
  }

  static open(folders: JobFolders, listing: JobListing, dnsServer?: string): Promise<JobTable> {
    return folders.reading(listing, async (job) => {
      const lines = job.storage.openLines(ROWS_FILE);
      return new JobTable(job, lines, await Reviews.load(job.folder), await mailCheckOf(job, dnsServer));
    });
  }

  /** One call at a time. The other methods work only inside it. */
  async use<T>(task: () => Promise<T>): Promise<T> {
    try {
      this.job.storage.reopen();
      await this.job.records.readOn();
      for (const email of await this.reviews.readOn()) this.markStale(this.index.find({ q: email }));
      return await task();
    } finally {
      this.job.storage.close();
    }
  }

  async page(query: TableQuery): Promise<TablePage> {
    await this.refresh(READING_MS);
    const unread = this.stale.length;
    return { ...(await this.index.page(query, (indices) => this.tableRows(this.triaged(indices)))), unread };
  }

  /** Rows as the JSON output has them. */
  async jsonRows(
    query: Partial<TableQuery>,
    offset: number,
    limit: number,
  ): Promise<{ rows: JsonRow[]; matches: number }> {
    await this.refresh(Infinity);
    const indices = this.index.find(query);
    const results = await this.job.resultsOf(
      this.triaged(indices.slice(offset, offset + limit)),
      this.reviews,
      this.mailCheck,
    );
    return {
      rows: results.map(({ row, answer }) => this.job.triage.composer.toJson(row, answer)),
      matches: indices.length,
    };
  }

  async review(action: ReviewAction, index: number, email: string): Promise<void> {
    const triaged = this.triaged([index]);
    const [[row], site] = [await this.tableRows(triaged), triaged[0]?.verdict];
    const { found = [], own = [], rejected = [] } = row ?? {};
    if (action === 'choose' && own.includes(email))
      throw new UsageError(
        `${email} came with the list, and cannot be chosen. Reject the addresses before it.`,
      );
    const known = [...found.map((address) => address.email), ...own, ...rejected];
    if (!site || !known.includes(email))
      throw new UsageError(`Row ${index + 1} has no address ${email}. Give one that was found for it.`);
    await this.reviews.add({ action, row: index, site: isSite(site) ? site.key : '', email });
  }

  /** Reads the rows that are new or have changed, for about so long. */
  private async refresh(mostMs: number): Promise<void> {
    const { count } = this.job.records;
    if (count !== this.recordsSeen)
      this.markStale(
        this.read.flatMap(({ key, record }, index) => (record === this.recordOf(key) ? [] : index)),
      );
    this.recordsSeen = count;
    for (
      const deadline = performance.now() + mostMs;
      this.stale.length > 0 && performance.now() < deadline;
    ) {
      const rows = this.triaged(this.stale.slice(0, ROWS_AT_A_TIME));
      for (const row of await this.tableRows(rows)) this.index.set(row);
      for (const { index, verdict } of rows) {
        const key = isSite(verdict) ? verdict.key : undefined;
        this.read[index] = { key, record: this.recordOf(key) };
      }
      this.stale.splice(0, ROWS_AT_A_TIME);
      // The files are read synchronously, and look-ups must get their turn.
      await new Promise(setImmediate);
    }
  }

  private markStale(indices: number[]): void {
    if (indices.length > 0) this.stale = [...new Set([...indices, ...this.stale])];
  }

  private recordOf(key?: string): number | undefined {
    return key === undefined ? undefined : this.job.records.find(key)?.index;
  }

  private triaged(indices: number[]): TriagedRow[] {
    return indices.flatMap((index) =>
      this.lines.read(index, 1).map((line) => {
        const row = JSON.parse(line) as Row;
        return { row, index, verdict: this.job.triage.of(row, index) };
      }),
    );
  }

  private async tableRows(rows: TriagedRow[]): Promise<TableRow[]> {
    const { composer, suppression } = this.job.triage;
    return (await this.job.resultsOf(rows, this.reviews, this.mailCheck)).map(({ row, index, answer }) => {
      const { cells, fields } = composer.compose(row, answer);
      const rejected = answer.rejected?.filter((email) => !suppression.coversAddress(email));
      return tableRow(this.headingOf(cells, index), fields, rejected);
    });
  }
}
