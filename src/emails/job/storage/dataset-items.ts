import type { Dataset } from '@crawlee/core';

const PAGE_SIZE = 500;

/** A dataset's items in order, a page at a time. */
export async function* pagesOf(dataset: Pick<Dataset, 'getData'>, first = 0): AsyncGenerator<unknown[]> {
  for (let offset = first; ;) {
    const { items } = await dataset.getData({ offset, limit: PAGE_SIZE });
    if (items.length === 0) return;
    offset += items.length;
    yield items;
  }
}
