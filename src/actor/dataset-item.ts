import {
  type JsonRow,
  type ResultRow,
  type RowComposer,
  type TableLayout,
  websiteCell,
} from '../emails/index.js';

/** The API takes a push of under 5 MB, and no item can be split over two. */
export const LARGEST_PUSH_BYTES = 4_500_000;

/** An input column named `email_site` makes way, as those do that are named like a result field. */
function withSite(row: JsonRow, site: string): JsonRow {
  if (!('email_site' in row)) return { ...row, email_site: site };
  let name = 'input_email_site';
  for (let count = 2; name in row; count++) name = `input_email_site_${count}`;
  return { ...row, [name]: row.email_site, email_site: site };
}

/** A row as JSON text. `email_site` repeats the website under a name that the dataset's views can know. */
export function datasetItem(row: ResultRow, composer: RowComposer, layout: TableLayout): string {
  const encode = (shown: ResultRow): string =>
    JSON.stringify(withSite(composer.flatten(shown), websiteCell(shown.cells, layout)));
  const whole = encode(row);
  if (Buffer.byteLength(whole) < LARGEST_PUSH_BYTES) return whole;

  const share = LARGEST_PUSH_BYTES / 4 / row.cells.length;
  return encode({
    cells: row.cells.map((cell) => (Buffer.byteLength(JSON.stringify(cell)) > share ? null : cell)),
    fields: { ...row.fields, email_warnings: [...row.fields.email_warnings, 'row_too_large'] },
  });
}
