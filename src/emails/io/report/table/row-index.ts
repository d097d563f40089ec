import type { TableRow } from './table-row.js';
import { searchText, textMatcher } from './text-search.js';

export const PAGE_ROWS = 50;

/** What the reader has asked for. `show`, `grade` and `warning` are each a tag, or empty. */
export interface TableQuery {
  q: string;
  show: string;
  grade: string;
  warning: string;
  /** From 1. */
  page: number;
}

export interface TablePage {
  rows: TableRow[];
  /** The last page, if the query asked for a later one. */
  page: number;
  matches: number;
  /** The rows of the whole list that have each tag. */
  counts: Record<string, number>;
  /** Rows that are not yet searched or counted. To ask again reads on. */
  unread?: number;
}

/** The groups that a row is in. A filter is a tag. */
function tagsOf({ status, reason, found, own, people, rejected, warnings }: TableRow): string[] {
  const wasSearched = ['found', 'not_found', 'website_error'].includes(status);
  return [
    status,
    (found ?? own) ? 'with_address' : 'without_address',
    !wasSearched && reason !== 'pending' && 'unsearched',
    people && 'with_person',
    rejected && 'with_rejected',
    reason && `reason:${reason}`,
    found?.[0]?.source,
    found?.[0]?.confidence,
    warnings ? 'warned' : 'unwarned',
    ...(warnings ?? []).map((warning) => `warning:${warning}`),
  ].filter((tag) => typeof tag === 'string');
}

/** Searches, filters and counts rows without keeping them. */
export class RowIndex {
  private readonly texts: string[] = [];
  private readonly tags: string[][] = [];
  private readonly counts = new Map<string, number>();
  /** Few sets of tags occur, so rows share them. */
  private readonly tagSets = new Map<string, string[]>();

  /** Adds the next row, or replaces an earlier one. */
  set(row: TableRow): void {
    const tags = tagsOf(row);
    const key = tags.join();
    if (!this.tagSets.has(key)) this.tagSets.set(key, tags);
    this.count(this.tags[row.index] ?? [], -1);
    this.count(tags, 1);
    this.tags[row.index] = this.tagSets.get(key) ?? tags;
    this.texts[row.index] = searchText(row);
  }

  /** The indices of all the rows that match. */
  find({ q = '', show, grade, warning }: Partial<TableQuery>): number[] {
    const wanted = [show, grade, warning].flatMap((tag) => tag || []);
    const hasWords = textMatcher(q);
    const indices: number[] = [];
    this.tags.forEach((tags, index) => {
      if (wanted.every((tag) => tags.includes(tag)) && hasWords(this.texts[index] ?? '')) indices.push(index);
    });
    return indices;
  }

  async page(query: TableQuery, rowsAt: (indices: number[]) => Promise<TableRow[]>): Promise<TablePage> {
    const indices = this.find(query);
    const page = Math.max(1, Math.min(query.page, Math.ceil(indices.length / PAGE_ROWS)));
    const counts = Object.fromEntries(this.counts);
    const rows = await rowsAt(indices.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS));
    return { rows, page, matches: indices.length, counts };
  }

  private count(tags: string[], change: number): void {
    for (const tag of tags) this.counts.set(tag, (this.counts.get(tag) ?? 0) + change);
  }
}
