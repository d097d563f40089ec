// The report's script. It runs in the reader's browser, on the rows that the page holds as data.
import { ResultsTable } from './table/results-table.js';
import { RowIndex } from './table/row-index.js';
import type { TableRow } from './table/table-row.js';

const reportRows = Array.from(document.querySelectorAll('script.rows')).flatMap(
  (data) => JSON.parse(data.textContent) as TableRow[],
);
const reportIndex = new RowIndex();
for (const row of reportRows) reportIndex.set(row);

const reportTable = new ResultsTable({
  load: (query) =>
    reportIndex.page(query, (indices) =>
      Promise.resolve(indices.flatMap((index) => reportRows[index] ?? [])),
    ),
});
document.querySelector('main')?.append(reportTable.element);
await reportTable.refresh();
