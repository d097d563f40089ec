import { html } from 'hono/html';
import type { Markup } from '../../../shared/page/report-shell.js';
import { EMAIL_SOURCES, EMAIL_STATUSES, type EmailSource } from '../../result/answer.js';
import { describeReason } from '../../result/reasons.js';
import type { Summary } from '../output/summary.js';
import { labelOf, numberText } from './table/labels.js';

const LEVELS: Record<EmailSource, number> = {
  homepage: 1,
  contact_page: 2,
  browser_homepage: 3,
  browser_contact_page: 3,
};

interface Bar {
  value: number;
  whole: number;
  /** How much of the whole lies to its left. */
  before?: number;
  tone?: string;
  /** The tag of the rows that a click on it shows. */
  filter?: string;
}

const percent = (part: number, whole: number): number => (whole > 0 ? (100 * part) / whole : 0);

function bar(label: Markup | string, { value, whole, before = 0, tone, filter }: Bar): Markup {
  const [start, width] = [before, value].map((part) => percent(part, whole).toFixed(2));
  const content = html`<span>${label}</span><b>${numberText(value)}</b>
    <svg aria-hidden="true"><rect class="${tone}" x="${start}%" width="${width}%" height="100%" /></svg>`;
  return filter
    ? html`<button class="bar" data-filter="${filter}">${content}</button>`
    : html`<div class="bar">${content}</div>`;
}

function funnel({ rows: whole, byStatus, bySource }: Summary): Markup {
  const tried = byStatus.found + byStatus.not_found + byStatus.website_error;
  let before = 0;
  const levels = EMAIL_SOURCES.map((source) => {
    const label = `Level ${LEVELS[source]}: ${labelOf(source).toLowerCase()}`;
    const line = bar(label, { value: bySource[source], whole, before, tone: 'found', filter: source });
    before += bySource[source];
    return line;
  });
  const stages = [
    bar('Rows in the list', { value: whole, whole }),
    bar('With a site to visit', { value: tried, whole }),
    bar('Site could be read', { value: tried - byStatus.website_error, whole }),
    bar('Address found', { value: byStatus.found, whole, tone: 'found', filter: 'found' }),
  ];
  return html`${stages}
    <div class="levels">${levels}</div>`;
}

function reasons({ byReason }: Summary): Markup[] {
  const ranked = Object.entries(byReason).sort((a, b) => b[1] - a[1]);
  const whole = ranked[0]?.[1];
  if (!whole) return [html`<p class="quiet">No row went without.</p>`];
  return ranked.map(([code, value]) =>
    bar(html`${describeReason(code)} <code>${code}</code>`, {
      value,
      whole,
      tone: 'reason',
      filter: `reason:${code}`,
    }),
  );
}

/** The figures above the table. They are plain HTML, and show without scripts. */
export function overview(title: string, summary: Summary): Markup {
  const { rows, byStatus } = summary;
  const tiles = EMAIL_STATUSES.map(
    (status) =>
      html`<button class="card tile" data-filter="${status}">
        <b>${numberText(byStatus[status])}</b><span class="status ${status}">${labelOf(status)}</span>
      </button>`,
  );
  const share = Number(percent(byStatus.found, rows).toFixed(1));
  const part = html`<b>${numberText(byStatus.found)}</b> of <b>${numberText(rows)}</b>`;
  return html`<header>
      <p class="quiet">leadsieve report</p>
      <h1>${title}</h1>
      <p>An address was found for ${part} ${rows === 1 ? 'row' : 'rows'} (${share}%).</p>
    </header>
    <div class="tiles">${tiles}</div>
    <div class="charts">
      <section id="funnel" class="card">
        <h2>From rows to addresses</h2>
        ${funnel(summary)}
      </section>
      <section id="reasons" class="card">
        <h2>Why no address was found</h2>
        ${reasons(summary)}
      </section>
    </div>`;
}
