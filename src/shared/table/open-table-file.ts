import { UsageError } from '../usage-error.js';
import { readDelimited } from './delimited-rows.js';
import { type FileSource, nameOf, readContent } from './file-content.js';
import { gridTable } from './grid-table.js';
import { jsonTable } from './json-table.js';
import type { Reading, Subject, TableFile, TableFileOptions } from './table-file.js';

export type { FileSource } from './file-content.js';

/** Opens a list in any supported format. */
export function openTableFile(
  source: FileSource,
  subject: Subject,
  { sheet, encoding }: TableFileOptions = {},
): Promise<TableFile> {
  const name = nameOf(source);
  const reading: Reading = { name, subject, encoding, notes: [] };
  return readContent(source, reading, async (content) => {
    if (content.format === 'empty')
      throw new UsageError(`${name} is empty. Give a list with one business to a row.`);
    if (content.format === 'workbook') {
      return (await import('./xlsx/workbook-table.js')).workbookTable(content.workbook, subject, sheet);
    }
    if (sheet !== undefined) throw new UsageError(`${name} is not a workbook. Leave out --sheet.`);
    if (content.format === 'json') return jsonTable(content.texts, reading);
    return gridTable(await readDelimited(content.texts, reading), reading);
  });
}
