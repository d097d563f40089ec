import { html } from 'hono/html';
import type { DomainReport } from '../reports.js';
import type { Viewer } from '../sessions.js';
import { STANDINGS } from '../standing.js';
import { followUpChart, periodUntil } from './chart.js';
import { layout, type Markup } from './layout.js';
import { badge, day, moment, paged } from './parts.js';

interface Overview {
  domains: DomainReport[];
  lastScanAt?: number;
  now: number;
  page: number;
  /** Shows only the domains that stand so. */
  status: string;
}

function tiles({ domains, status }: Overview): Markup[] {
  return (['still_mailing', 'failed', 'unconfirmed', 'success'] as const).map((standing) => {
    const count = domains.filter((domain) => domain.standing === standing).length;
    const isChosen = standing === status;
    return html`<a
      class="card tile ${standing}"
      href="${isChosen ? '/' : `/?status=${standing}`}"
      aria-current="${String(isChosen)}"
      ><b>${count}</b>${STANDINGS[standing]}</a
    >`;
  });
}

function row(report: DomainReport, now: number): Markup {
  const { domain, senderName, standing, totalAttempts, failedCount, lastAttemptAt, followupEmails } = report;
  return html`<tr>
    <th scope="row"><a href="/domains/${domain}">${domain}</a><bdi>${senderName}</bdi></th>
    <td>${badge(standing)}</td>
    <td data-label="Attempts">
      ${totalAttempts} ${failedCount > 0 && html`<span class="note">(${failedCount} failed)</span>`}
    </td>
    <td data-label="Last attempt">${day(lastAttemptAt)}</td>
    <td data-label="Follow-ups">${followupEmails}</td>
    <td class="trend">${followupEmails > 0 && followUpChart(report.followUps, periodUntil(now))}</td>
  </tr>`;
}

export function overviewPage(viewer: Viewer, overview: Overview): Markup {
  const { domains, lastScanAt, now, page, status } = overview;
  const shown = domains.filter(({ standing }) => !status || standing === status);
  const { rows, pager } = paged(shown, page, `/?status=${encodeURIComponent(status)}&`);
  const table = html`<table class="card">
    <thead>
      <tr>
        ${['Domain', 'Status', 'Attempts', 'Last attempt', 'Follow-ups', 'Last 30 days'].map((name) => html`<th>${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map((report) => row(report, now))}
    </tbody>
  </table>`;
  const nothing = status
    ? html`No domain has this status. <a href="/">See all.</a>`
    : html`No list has been asked to stop yet. Run <code>leadsieve unsubscribe scan</code>.`;
  return layout(
    { title: 'Senders', viewer, tab: '/' },
    html`<h1>Senders</h1>
      <p class="note">
        ${lastScanAt ? `Last scan: ${moment(lastScanAt)}.` : 'No scan has run yet.'} A sender is still mailing
        when a message arrives 24 hours or more after you left.
      </p>
      <div class="tiles">${tiles(overview)}</div>
      ${rows.length > 0 ? table : html`<p class="card">${nothing}</p>`} ${pager}`,
  );
}
