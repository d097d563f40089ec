import { escapeHtml } from '../../../shared/html-text.js';
import type { Summary } from '../output/summary.js';
import { EMAIL_SOURCES, EMAIL_STATUSES, type EmailSource, type EmailStatus } from '../../result/answer.js';
import { describeReason } from '../../result/reasons.js';

export const STATUS_LABELS: Record<EmailStatus, string> = {
  found: 'Found',
  not_found: 'Not found',
  website_error: 'Website error',
  no_website: 'No website',
  blocked_domain: 'Blocked domain',
  skipped: 'Skipped',
};

export const SOURCE_LABELS: Record<EmailSource, string> = {
  homepage: 'Homepage',
  contact_page: 'Contact page',
  browser_homepage: 'Homepage in a browser',
  browser_contact_page: 'Contact page in a browser',
};

const LEVELS: Record<EmailSource, number> = {
  homepage: 1,
  contact_page: 2,
  browser_homepage: 3,
  browser_contact_page: 3,
};

export const count = (value: number): string => value.toLocaleString('en-US');
const percent = (part: number, whole: number): number => (whole > 0 ? (100 * part) / whole : 0);

/** A line of a chart. With a `filter`, a click on it narrows the table. */
function bar(label: string, value: number, whole: number, kind: string, filter?: string, before = 0): string {
  const [start, width] = [before, value].map((part) => percent(part, whole).toFixed(2));
  const shape = `<svg aria-hidden="true"><rect class="${kind}" x="${start}%" width="${width}%" height="100%"/></svg>`;
  const content = `<span>${label}</span><b>${count(value)}</b>${shape}`;
  return filter
    ? `<button class="bar" data-filter="${escapeHtml(filter)}">${content}</button>`
    : `<div class="bar">${content}</div>`;
}

function funnel({ rows, byStatus, bySource }: Summary): string {
  const tried = byStatus.found + byStatus.not_found + byStatus.website_error;
  let before = 0;
  const levels = EMAIL_SOURCES.map((source) => {
    const label = `Level ${LEVELS[source]}: ${SOURCE_LABELS[source].toLowerCase()}`;
    const line = bar(label, bySource[source], rows, 'found', source, before);
    before += bySource[source];
    return line;
  });
  return [
    bar('Rows in the list', rows, rows, 'stage'),
    bar('With a site to visit', tried, rows, 'stage'),
    bar('Site could be read', tried - byStatus.website_error, rows, 'stage'),
    bar('Address found', byStatus.found, rows, 'found', 'found'),
    `<div class="levels">${levels.join('')}</div>`,
  ].join('');
}

function reasons({ byReason }: Summary): string {
  const ranked = Object.entries(byReason).sort((a, b) => b[1] - a[1]);
  const most = ranked[0]?.[1] ?? 0;
  const bars = ranked.map(([code, rows]) =>
    bar(`${escapeHtml(describeReason(code))} <code>${escapeHtml(code)}</code>`, rows, most, 'reason', code),
  );
  return bars.join('') || '<p class="quiet">No row went without.</p>';
}

/** The figures above the table. They are plain HTML, and show without scripts. */
export function overview(title: string, summary: Summary): string {
  const { rows, byStatus } = summary;
  const tiles = EMAIL_STATUSES.map(
    (status) =>
      `<button class="tile" data-filter="${status}"><b>${count(byStatus[status])}</b>` +
      `<span class="status ${status}">${STATUS_LABELS[status]}</span></button>`,
  );
  const share = Number(percent(byStatus.found, rows).toFixed(1));
  return `<header><p class="quiet">leadsieve report</p><h1>${escapeHtml(title)}</h1>
<p>An address was found for <b>${count(byStatus.found)}</b> of <b>${count(rows)}</b> ${rows === 1 ? 'row' : 'rows'} (${share}%).</p></header>
<div class="tiles">${tiles.join('')}</div>
<div class="charts"><section id="funnel"><h2>From rows to addresses</h2>${funnel(summary)}</section>
<section id="reasons"><h2>Why no address was found</h2>${reasons(summary)}</section></div>`;
}
