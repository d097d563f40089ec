import { createHash } from 'node:crypto';
import { escapeHtml, scriptJson } from '../../../shared/html-text.js';
import type { TableLayout } from '../input/table.js';
import type { ResultRow } from '../output/result-row.js';
import type { Summary } from '../output/summary.js';
import { describeReason } from '../../result/reasons.js';
import { count, overview, SOURCE_LABELS, STATUS_LABELS } from './overview.js';
import { nameColumn, reportRow } from './report-row.js';
import { STYLE } from './style.js';
import { runTable } from './table-script.js';

/** Past this a browser tab gets slow. The figures still count every row. */
const MAX_TABLE_ROWS = 250_000;
const SCRIPT = `(${runTable.toString()})();`;

const hashSource = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
/** A second line of defence: the page can load nothing, and run nothing but its own script. */
const POLICY = `default-src 'none'; base-uri 'none'; style-src ${hashSource(STYLE)}; script-src ${hashSource(SCRIPT)}`;

function optionGroup(name: string, labels: [string, string][]): string {
  const options = labels.map(
    ([code, label]) => `<option value="${escapeHtml(code)}">${escapeHtml(label)}</option>`,
  );
  return `<optgroup label="${name}">${options.join('')}</optgroup>`;
}

/** The report as a stream of HTML. The rows come first, as data, because the figures are known only at the end. */
export class ReportPage {
  private readonly nameAt: number;
  private listed = 0;

  constructor(
    private readonly title: string,
    private readonly layout: TableLayout,
    private readonly maxRows = MAX_TABLE_ROWS,
  ) {
    this.nameAt = nameColumn(layout);
  }

  start(): string {
    return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(this.title)} · leadsieve report</title>
<style>${STYLE}</style>\n`;
  }

  rows(rows: ResultRow[]): string {
    const data = rows
      .slice(0, this.maxRows - this.listed)
      .map((row) => reportRow(row, this.layout, this.nameAt));
    this.listed += data.length;
    return data.length > 0
      ? `<script type="application/json" class="rows">${scriptJson(data)}</script>\n`
      : '';
  }

  end(summary: Summary): string {
    const statuses = Object.entries(STATUS_LABELS);
    const sources = Object.entries(SOURCE_LABELS);
    const reasons = Object.keys(summary.byReason).map((code): [string, string] => [
      code,
      describeReason(code),
    ]);
    const cut = `<p class="quiet">The table lists the first ${count(this.listed)} rows. The output file has them all.</p>`;
    return `<script type="application/json" id="labels">${scriptJson([...statuses, ...sources, ...reasons])}</script>
</head><body>${overview(this.title, summary)}
<section id="table"><div class="controls">
<input id="search" type="search" aria-label="Search" placeholder="Search names, sites, addresses and phones">
<select id="filter" aria-label="Filter"><option value="">All rows</option>
${optionGroup('Status', statuses)}${optionGroup('Found on', sources)}${optionGroup('Reason', reasons)}</select>
<span id="range" class="quiet" role="status"><noscript>The table needs JavaScript.</noscript></span>
<button id="previous">Previous</button><button id="next">Next</button></div>
${this.listed < summary.rows ? cut : ''}
<table><thead><tr><th>Row</th><th>Business</th><th>Status</th><th>Addresses and evidence</th><th>Other ways in</th></tr></thead>
<tbody id="rows"></tbody></table></section>
<script>${SCRIPT}</script></body></html>\n`;
  }
}
