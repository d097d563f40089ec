import type { DatasetClient } from '@crawlee/types';
import { Actor } from 'apify';
import { clientWithoutRetries, retryCarefully } from './careful-retry.js';

const PAGE_SIZE = 10_000;

type Items = Pick<DatasetClient, 'listItems' | 'pushItems'>;

/** The platform's own count lags behind a push, so the items past the `known` ones are counted one by one. */
async function countItems(dataset: Items, known: number): Promise<number> {
  for (let count = known; ;) {
    const page = { offset: count, limit: PAGE_SIZE, fields: ['email_status'] };
    const { items } = await dataset.listItems(page);
    if (items.length === 0) return count;
    count += items.length;
  }
}

/** The run's default dataset. Its items are in input order, so their count says which row is next. */
export class OutputDataset {
  private constructor(
    private readonly dataset: Items,
    private length: number,
  ) {}

  static async open(): Promise<OutputDataset> {
    const { id, client } = await Actor.openDataset();
    return new OutputDataset(
      Actor.isAtHome() ? clientWithoutRetries().dataset(id) : client,
      await countItems(client, (await client.get())?.itemCount ?? 0),
    );
  }

  get count(): number {
    return this.length;
  }

  /** Adds each item, given as JSON text, exactly once. */
  async push(items: string[]): Promise<void> {
    await retryCarefully(async (isRepeat) => {
      const landed = isRepeat ? (await countItems(this.dataset, this.length)) - this.length : 0;
      const owed = items.slice(landed);
      if (owed.length > 0) await this.dataset.pushItems(`[${owed.join(',')}]`);
    });
    this.length += items.length;
  }
}
