import { html } from 'hono/html';
import type { Query } from '../context.js';
import type { DomainReport } from '../reports.js';
import type { Viewer } from '../sessions.js';
import { STATES } from '../list-state.js';
import { followUpChart, periodUntil } from './chart.js';
import { layout, type Markup } from './layout.js';
import { badge, counted, day, linkTo, matches, moment, paged, searchBox, table } from './parts.js';

interface Overview {
  /** The domains with a list that was asked to stop. */
  asked: DomainReport[];
  kept: DomainReport[];
  lastScanAt?: number;
  now: number;
  /** How many lists wait for review. */
  waiting: number;
}

/** A domain counts under the state of each of its lists. */
function tiles(domains: DomainReport[], { status, q }: Query): Markup[] {
  return (['still_mailing', 'failed', 'unconfirmed', 'success', 'kept'] as const).map((state) => {
    const count = domains.filter(({ states }) => states.includes(state)).length;
    const isChosen = state === status;
    return html`<a
      class="card tile ${state}"
      href="${linkTo('/', { q, status: isChosen ? '' : state })}"
      aria-current="${String(isChosen)}"
      ><b>${count}</b>${STATES[state]}</a
    >`;
  });
}

function row({ domain, link, senderName, states, summary, followUps }: DomainReport, now: number): Markup {
  const { totalAttempts = 0, failedCount = 0, followupEmails = 0, lastAttemptAt } = summary ?? {};
  return html`<tr>
    <th scope="row"><a href="${link}">${domain}</a><bdi>${senderName}</bdi></th>
    <td class="states">${states.map((state) => html`${badge(state)} `)}</td>
    <td data-label="Attempts">
      ${totalAttempts} ${failedCount > 0 && html`<span class="note">(${failedCount} failed)</span>`}
    </td>
    <td data-label="Last attempt">${lastAttemptAt ? day(lastAttemptAt) : 'None'}</td>
    <td data-label="Follow-ups">${followupEmails}</td>
    <td class="trend">${followupEmails > 0 && followUpChart(followUps, periodUntil(now))}</td>
  </tr>`;
}

export function overviewPage(
  viewer: Viewer,
  { asked, kept, lastScanAt, now, waiting }: Overview,
  query: Query,
): Markup {
  const { status, q } = query;
  const askedNames = new Set(asked.map(({ domain }) => domain));
  const domains = [...asked, ...kept.filter(({ domain }) => !askedNames.has(domain))];
  const found = domains.filter(({ domain, searchText }) => matches(q, domain, searchText));
  const shown = found.filter(({ states }) => !status || states.some((state) => state === status));
  const { rows, pager } = paged(shown, '/', query);
  const headings = ['Domain', 'Status', 'Attempts', 'Last attempt', 'Follow-ups', 'Last 30 days'];
  const nothing =
    domains.length > 0
      ? html`No domain matches. <a href="/">See all.</a>`
      : html`No list has been asked to stop yet.
        ${waiting === 0 && html`Run <code>leadsieve unsubscribe scan</code>.`}`;
  return layout(
    { title: 'Senders', viewer, tab: '/' },
    html`<h1>Senders</h1>
      <p class="note">
        ${lastScanAt ? `Last scan: ${moment(lastScanAt)}.` : 'No scan has run yet.'} A sender is still mailing
        when a message arrives 24 hours or more after you left.
      </p>
      ${waiting > 0 && html`<p class="notice"><a href="/review">Review ${counted(waiting, 'list')}</a> that no scan will leave without you.</p>`}
      <div class="tiles">${tiles(found, query)}</div>
      ${domains.length > 0 && searchBox('/', query)}
      ${
        rows.length > 0
          ? table(
              headings,
              rows.map((report) => row(report, now)),
            )
          : html`<p class="card">${nothing}</p>`
      }
      ${pager}`,
  );
}
