import { html } from 'hono/html';
import type { HistoryRow } from '../../store/tables.js';
import type { ListReport } from '../reports.js';
import type { Viewer } from '../sessions.js';
import { followUpChart, periodUntil } from './chart.js';
import { layout, type Markup } from './layout.js';
import { badge, counted, day, moment } from './parts.js';

const METHOD_NAMES = { one_click: 'One-click', mailto: 'Mail', browser: 'Browser' };

/** The target is text, not a link: it came from a stranger. */
function attemptItem({ method, status, attempted_at, detail, target, trace_path }: HistoryRow): Markup {
  return html`<li>
    <p>
      <b>${METHOD_NAMES[method]}</b> ${badge(status, status === 'success' ? 'Success' : undefined)}
      <span class="note">${moment(attempted_at)}</span>
    </p>
    <p><bdi>${detail}</bdi></p>
    <p class="note"><code>${target}</code></p>
    ${trace_path && html`<p class="note">Trace: <code>${trace_path}</code></p>`}
  </li>`;
}

function laterMail(
  { unsubscribed_at, followUps, last_email_after_unsubscribe_at }: ListReport,
  now: number,
): Markup | false {
  if (unsubscribed_at === null) return false;
  if (last_email_after_unsubscribe_at === null)
    return html`<p>No mail since you left on ${day(unsubscribed_at)}.</p>`;
  const period = periodUntil(now, unsubscribed_at);
  const late = followUps.filter(({ isLate }) => isLate).length;
  return html`<p>
      ${counted(followUps.length, 'message')} since you left on ${day(unsubscribed_at)}, ${late} of them after
      the first 24 hours. The last came on ${day(last_email_after_unsubscribe_at)}.
    </p>
    <figure>
      ${followUpChart(followUps, period, unsubscribed_at)}
      <figcaption class="note"><span>${day(period.start)}</span><span>Today</span></figcaption>
      <p class="note legend">
        <span class="left">You left</span><span class="early">Within 24 hours</span
        ><span class="late">Later</span>
      </p>
    </figure>`;
}

function listCard(list: ListReport, now: number): Markup {
  const { id, sender, sender_name, recipient, standing, attempts } = list;
  const mayRetry = standing !== 'pending' && standing !== 'kept';
  return html`<section class="card">
    <div class="heading">
      <div>
        <h2><bdi>${sender_name || sender}</bdi></h2>
        <p class="note">${sender} to ${recipient}</p>
      </div>
      ${badge(standing)}
      ${mayRetry && html`<form method="post" action="/lists/${id}/retry"><button>Retry</button></form>`}
    </div>
    ${laterMail(list, now)}
    <ol class="attempts">
      ${attempts.map(attemptItem)}
    </ol>
  </section>`;
}

export function domainPage(viewer: Viewer, domain: string, lists: ListReport[], now: number): Markup {
  const keep = html`<form method="post" action="/allow/add">
    <button class="quiet" name="entry" value="${domain}">Add to allow list</button>
  </form>`;
  return layout(
    { title: domain, viewer, tab: '/', isLive: lists.some(({ standing }) => standing === 'pending') },
    html`<div class="heading">
        <h1>${domain}</h1>
        ${lists.some(({ standing }) => standing !== 'kept') && keep}
      </div>
      ${lists.map((list) => listCard(list, now))}`,
  );
}
