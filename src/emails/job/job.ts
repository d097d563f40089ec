import { basename, join } from 'node:path';
import type { Dataset } from '@crawlee/core';
import { businessReader } from '../io/input/business-columns.js';
import type { Row } from '../io/input/table.js';
import type { MailCheck } from '../mail/mail-check.js';
import { type Answer, unvisited } from '../result/answer.js';
import type { Business } from '../result/business.js';
import { answerOf } from '../result/record-answer.js';
import { Reviews } from '../review/reviews.js';
import { isSite } from '../site/cell-answer.js';
import type { Site } from '../site/website-cell.js';
import { StandingList } from '../suppression/standing-list.js';
import { type JobState, writeState } from './job-state.js';
import { Records } from './records.js';
import { readSpool } from './row-spool.js';
import { RowTriage } from './row-triage.js';
import type { FolderStorage } from './storage/folder-storage.js';

export const ROWS_FILE = 'rows.jsonl';
export const RECORDS = 'records';
export const MAIL_CHECKS = 'mail-checks';

export interface TriagedRow {
  row: Row;
  index: number;
  verdict: Site | Answer;
}

/** One input and all that is known about its sites, under one run's settings. */
export class Job {
  readonly triage: RowTriage;
  private readonly businessIn: (row: Row) => Business;

  private constructor(
    readonly folder: string,
    readonly storage: FolderStorage,
    readonly state: JobState,
    readonly records: Records,
  ) {
    this.triage = new RowTriage(state.layout, state.settings);
    this.businessIn = businessReader(state.layout.columns);
  }

  static async load(
    folder: string,
    storage: FolderStorage,
    state: JobState,
    dataset: Dataset = storage.openDataset(RECORDS),
    signal?: AbortSignal,
  ): Promise<Job> {
    const job = new Job(
      folder,
      storage,
      state,
      await Records.load(dataset, state.settings, state.retryBefore ?? 0, signal),
    );
    await job.obeyStandingList();
    return job;
  }

  get id(): string {
    return basename(this.folder);
  }

  async *rows(): AsyncGenerator<TriagedRow[]> {
    let index = 0;
    for await (const rows of readSpool(join(this.folder, ROWS_FILE), this.state.rows)) {
      yield rows.map((row) => ({ row, index, verdict: this.triage.of(row, index++) }));
    }
  }

  async answerTo({ row, verdict }: Omit<TriagedRow, 'index'>): Promise<Answer> {
    if (!isSite(verdict)) return verdict;
    const place = this.records.find(verdict.key);
    if (!place) return unvisited('skipped', 'pending');
    const { settings, browserUnavailable, createdAt } = this.state;
    const browser = browserUnavailable ? 'unavailable' : 'on';
    const record = { checkedAt: createdAt, ...(await this.records.at(place.index)) };
    return answerOf(record, settings.browser ? browser : 'off', this.businessIn(row));
  }

  /** Every input row with its answer so far, in input order. */
  async *results(mailCheck?: MailCheck): AsyncGenerator<{ row: Row; answer: Answer }[]> {
    // Someone may have opted out while the job ran.
    await this.obeyStandingList();
    const reviews = await Reviews.load(this.folder);
    for await (const batch of this.rows()) yield this.resultsOf(batch, reviews, mailCheck);
  }

  /** The one place where a review and the mail check change an answer. */
  resultsOf(
    rows: TriagedRow[],
    reviews: Reviews,
    mailCheck?: MailCheck,
  ): Promise<{ row: Row; index: number; answer: Answer }[]> {
    return Promise.all(
      rows.map(async ({ row, index, verdict }) => {
        const carried = (answer: Answer): string[] => this.triage.composer.carriedAddresses(row, answer);
        const found = await this.answerTo({ row, verdict });
        const answer = reviews.apply(index, found, () => carried(found));
        return { row, index, answer: mailCheck ? await mailCheck.apply(answer, carried(answer)) : answer };
      }),
    );
  }

  saveState(): Promise<void> {
    return writeState(this.storage.keyValueStore, this.state);
  }

  private async obeyStandingList(): Promise<void> {
    const storageDir = join(this.folder, '..', '..');
    this.triage.suppression.add(await new StandingList(storageDir).entries());
  }
}
