import { html } from 'hono/html';
import { scriptJson } from '../../../shared/html-text.js';
import { inlineScript } from '../../../shared/page/browser-modules.js';
import { reportShell } from '../../../shared/page/report-shell.js';
import type { TableLayout } from '../input/table.js';
import type { ResultRow } from '../output/result-row.js';
import type { Summary } from '../output/summary.js';
import { overview } from './overview.js';
import { headingReader } from './row-heading.js';
import { STYLE } from './style.js';
import { numberText } from './table/labels.js';
import { tableRow } from './table/table-row.js';

/** Past this a browser tab gets slow. The figures still count every row. */
const MAX_TABLE_ROWS = 250_000;

/** The report as a stream of HTML. The rows come first, as data, because the figures are known only at the end. */
export class ReportPage {
  private readonly shell: ReturnType<typeof reportShell>;
  private readonly headingOf: ReturnType<typeof headingReader>;
  private listed = 0;

  constructor(
    private readonly title: string,
    layout: TableLayout,
    private readonly maxRows = MAX_TABLE_ROWS,
  ) {
    const script = inlineScript('emails/io/report/page-script.js');
    this.shell = reportShell({ title: `${title} · leadsieve report`, style: STYLE, script });
    this.headingOf = headingReader(layout);
  }

  async start(): Promise<string> {
    return (await this.shell).start;
  }

  rows(rows: ResultRow[]): string {
    const data = rows
      .slice(0, this.maxRows - this.listed)
      .map(({ cells, fields }) => tableRow(this.headingOf(cells, this.listed++), fields));
    return data.length > 0
      ? `<script type="application/json" class="rows">${scriptJson(data)}</script>\n`
      : '';
  }

  async end(summary: Summary): Promise<string> {
    const cut = `The table lists the first ${numberText(this.listed)} rows. The output file has them all.`;
    const main = await html`<main>
      ${overview(this.title, summary)} ${this.listed < summary.rows && html`<p class="quiet">${cut}</p>`}
      <noscript>The table needs JavaScript.</noscript>
    </main>`;
    return main + (await this.shell).end;
  }
}
