import type { AnsweredRow, Job, MailCheck, TriagedRow } from '../emails/index.js';
import { datasetItem, LARGEST_PUSH_BYTES } from './dataset-item.js';
import type { OutputDataset } from './output-dataset.js';

const ROWS_AT_A_TIME = 2000;

async function* rowsFrom(job: Job, first: number): AsyncGenerator<TriagedRow, undefined> {
  for await (const batch of job.rows()) yield* batch.filter(({ index }) => index >= first);
}

function* pushesOf(items: string[]): Generator<string[]> {
  let push: string[] = [];
  let bytes = 0;
  for (const item of items) {
    const size = Buffer.byteLength(item) + 1;
    if (bytes + size > LARGEST_PUSH_BYTES && push.length > 0) {
      yield push;
      [push, bytes] = [[], 0];
    }
    push.push(item);
    bytes += size;
  }
  if (push.length > 0) yield push;
}

/** Pushes a job's rows to the dataset in input order, each once it has its final answer. */
export class RowPublisher {
  private readonly rows: AsyncGenerator<TriagedRow, undefined>;
  private next?: TriagedRow;

  constructor(
    private readonly job: Job,
    private readonly dataset: OutputDataset,
    private readonly mailCheck: MailCheck | undefined,
  ) {
    this.rows = rowsFrom(job, dataset.count);
  }

  get unpublished(): number {
    return this.job.state.rows - this.dataset.count;
  }

  /** `beforePush` makes the rows' records last, so that no restart gives a published row another answer. */
  async publish(beforePush: () => Promise<void>): Promise<void> {
    for (let rows; (rows = await this.finalRows()).length > 0;) {
      await beforePush();
      const items = await Promise.all(rows.map((row) => this.itemOf(row)));
      for (const push of pushesOf(items)) await this.dataset.push(push);
      if (rows.length < ROWS_AT_A_TIME) return;
    }
  }

  private async finalRows(): Promise<AnsweredRow[]> {
    const rows: AnsweredRow[] = [];
    while (rows.length < ROWS_AT_A_TIME && (this.next ??= (await this.rows.next()).value)) {
      const answer = await this.job.answerTo(this.next);
      if (answer.reason === 'pending') break;
      rows.push({ row: this.next.row, answer });
      this.next = undefined;
    }
    return rows;
  }

  private async itemOf({ row, answer }: AnsweredRow): Promise<string> {
    const { composer } = this.job.triage;
    const checked = (await this.mailCheck?.apply(answer, composer.carriedAddresses(row, answer))) ?? answer;
    return datasetItem(composer.compose(row, checked), composer, this.job.state.layout);
  }
}
