import { Readable } from 'node:stream';
import { bareName } from '../../../shared/table/names.js';
import { type FileSource, openTableFile } from '../../../shared/table/open-table-file.js';
import type { Subject } from '../../../shared/table/table-file.js';
import { isPlaceholder, siteIn } from './cell-site.js';
import { isSiteHeader, NameRank, rankName } from './column-names.js';
import type { Table, TableLayout, TableOptions } from './table.js';
import { familyOf, findWebsiteColumn, namedColumn } from './website-column.js';

export type { TableOptions } from './table.js';

export type TableSource = FileSource | { sites: string[] };

function siteList(sites: string[]): Table {
  return {
    batches: Readable.from([sites.map((site) => [site])]),
    layout: () => ({ columns: ['website'], websiteColumn: 0, separator: ',' }),
    notes: () => [],
  };
}

function websites(column: string | undefined): Subject {
  const wanted = column && !/^\d+$/.test(column) ? bareName(column) : undefined;
  return {
    name: 'website',
    isHeader: (text) => isSiteHeader(text) || (!!wanted && bareName(text) === wanted),
    mayBeHeader: (text) => rankName(text) !== NameRank.none,
    isValue: (cell) => siteIn(cell) !== undefined,
    isMissing: isPlaceholder,
    keyColumn: (columns, sample, source) =>
      column === undefined
        ? findWebsiteColumn(columns, sample, source)
        : namedColumn(columns, column, source),
  };
}

/** Opens a list of businesses in any supported format, and finds its column of websites. */
export async function openTable(source: TableSource, options: TableOptions = {}): Promise<Table> {
  if ('sites' in source) return siteList(source.sites);
  const file = await openTableFile(source, websites(options.column), options);
  const layout = (): TableLayout => {
    const { columns, keyColumn, separator } = file;
    const family = options.column === undefined ? familyOf(columns, keyColumn) : [];
    return {
      columns: [...columns],
      websiteColumn: keyColumn,
      separator,
      ...(family.length > 1 && { websiteColumns: family }),
    };
  };
  return { batches: file.batches, layout, notes: () => [...file.notes], sheets: file.sheets };
}
