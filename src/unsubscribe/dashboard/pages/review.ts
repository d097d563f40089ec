import { html } from 'hono/html';
import type { Query } from '../context.js';
import type { ReviewReport } from '../reports.js';
import type { Viewer } from '../sessions.js';
import { layout, type Markup } from './layout.js';
import { counted, day, linkTo, matches, paged, searchBox, table } from './parts.js';

function row(list: ReviewReport, isSelected: boolean): Markup {
  const { id, sender, sender_name, subject, offer_arrived_at, messages, unread } = list;
  return html`<tr>
    <th scope="row">
      <label class="choice">
        <input type="checkbox" form="selected" name="id" value="${id}" ${isSelected && 'checked'} />
        <span>${sender}<bdi>${sender_name}</bdi></span>
      </label>
    </th>
    <td class="why">
      <bdi class="subject">${subject}</bdi><span class="note">${day(offer_arrived_at)}</span>
    </td>
    <td data-label="Messages">${messages}</td>
    <td data-label="Read">${Math.round((100 * (messages - unread)) / Math.max(messages, 1))}%</td>
    <td class="actions">
      <form method="post" action="/leave">
        <button class="quiet" name="id" value="${id}" formaction="/review/keep" aria-label="Keep ${sender}">
          Keep
        </button>
        <button class="quiet" name="id" value="${id}" aria-label="Leave ${sender}">Leave</button>
      </form>
    </td>
  </tr>`;
}

function notice({ left, kept, select }: Query): Markup | false {
  if (left > 0) return html`Leaving ${counted(left, 'list')}. <a href="/">Senders</a> shows how it goes.`;
  if (kept > 0)
    return html`Kept ${counted(kept, 'list')}. To undo that, use the <a href="/allow">allow list</a>.`;
  return select === 'none' && html`No list was selected.`;
}

export function reviewPage(viewer: Viewer, lists: ReviewReport[], query: Query): Markup {
  const { q, page, select } = query;
  const found = lists.filter(({ sender, sender_name, subject }) => matches(q, sender, sender_name, subject));
  const { rows, pager } = paged(found, '/review', query);
  const isAll = select === 'all';
  const choices = html`<form id="selected" class="bulk" method="post" action="/leave">
      <a href="${linkTo('/review', { q, page, select: isAll ? '' : 'all' })}"
        >${isAll ? 'Select none' : `Select all ${rows.length}`}</a
      >
      <button class="quiet" formaction="/review/keep">Keep selected</button>
      <button>Leave selected</button>
    </form>
    ${table(
      ['List', 'Latest subject', 'Messages', 'Read', 'Choose'],
      rows.map((list) => row(list, isAll)),
    )}`;
  const nothing = q
    ? html`No list matches. <a href="/review">See all.</a>`
    : html`No list is waiting. To choose before anything is left, run
        <code>leadsieve unsubscribe scan --review</code>.`;
  const said = notice(query);
  return layout(
    { title: 'Review', viewer, tab: '/review', followsClick: Boolean(said) },
    html`<h1>Review</h1>
      <p class="note">No scan leaves these lists until you choose. Those that send the most come first.</p>
      ${said && html`<p class="notice" role="status">${said}</p>`}
      ${lists.length > 0 && searchBox('/review', query)}
      ${rows.length > 0 ? choices : html`<p class="card">${nothing}</p>`} ${pager}`,
  );
}
