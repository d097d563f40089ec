import type { Dataset } from '@crawlee/core';

const PAGE_SIZE = 500;

/** A dataset's items in order, a page at a time. */
export async function* pagesOf(dataset: Pick<Dataset, 'getData'>): AsyncGenerator<unknown[]> {
  for (let offset = 0; ;) {
    const { items } = await dataset.getData({ offset, limit: PAGE_SIZE });
    if (items.length === 0) return;
    offset += items.length;
    yield items;
  }
}
