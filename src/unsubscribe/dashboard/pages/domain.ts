import { html } from 'hono/html';
import type { HistoryRow } from '../../store/tables.js';
import type { ListReport } from '../reports.js';
import type { Viewer } from '../sessions.js';
import { followUpChart, periodUntil } from './chart.js';
import { layout, type Markup } from './layout.js';
import { badge, counted, day, moment } from './parts.js';
import { inPlainWords } from './plain-words.js';

interface Domain {
  domain: string;
  lists: ListReport[];
  now: number;
  /** The id of the list whose Retry was just pressed. */
  retried: string;
}

const METHOD_NAMES = { one_click: 'One-click', mailto: 'Mail', browser: 'Browser' };

/** The target is text, not a link: it came from a stranger. */
function attemptItem({ method, status, attempted_at, detail, target, trace_path }: HistoryRow): Markup {
  return html`<li>
    <p>
      <b>${METHOD_NAMES[method]}</b> ${badge(status, status === 'success' ? 'Success' : undefined)}
      <span class="note">${moment(attempted_at)}</span>
    </p>
    <p><bdi>${status === 'failed' ? inPlainWords(detail) : detail}</bdi></p>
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

/** Retry stays in place while it runs, so that it keeps the focus. Asking twice starts one round. */
function listCard(list: ListReport, { now, retried }: Domain): Markup {
  const { id, sender, sender_name, recipient, state, attempts } = list;
  const retry = html`<form method="post" action="/lists/${id}/retry">
    <button data-live aria-disabled="${String(state === 'pending')}" ${id === retried && 'autofocus'}>
      Retry
    </button>
  </form>`;
  return html`<section class="card">
    <div class="heading">
      <div>
        <h2><bdi>${sender_name || sender}</bdi></h2>
        <p class="note">${sender} to ${recipient}</p>
      </div>
      <span data-live role="status">${badge(state)}</span>
      ${state !== 'kept' && retry}
    </div>
    <div data-live>
      ${laterMail(list, now)}
      <ol class="attempts">
        ${attempts.map(attemptItem)}
      </ol>
    </div>
  </section>`;
}

export function domainPage(viewer: Viewer, page: Domain): Markup {
  const { domain } = page;
  // In a fixed order: a retry changes a list's state, and must not move its card.
  const lists = page.lists.toSorted((a, b) => a.created_at - b.created_at || a.id.localeCompare(b.id));
  const has = (wanted: ListReport['state']): boolean => lists.some(({ state }) => state === wanted);
  const keep = html`<form method="post" action="/allow/add">
    <button class="quiet" name="entry" value="${domain}">Add to allow list</button>
  </form>`;
  const moveHint = html`<p class="note">
    To keep this domain's later mail out of your inbox, scan with <code>--move-to FOLDER</code>. Nothing is
    deleted.
  </p>`;
  return layout(
    { title: domain, viewer, tab: '/', isLive: has('pending') },
    html`<div class="heading">
        <h1>${domain}</h1>
        ${lists.some(({ state }) => state !== 'kept') && keep}
      </div>
      ${lists.map((list) => listCard(list, page))} ${has('still_mailing') && moveHint}`,
  );
}
