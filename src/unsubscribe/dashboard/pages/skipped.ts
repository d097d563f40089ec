import { html } from 'hono/html';
import { SKIP_REASONS } from '../../policy/skip-reasons.js';
import type { Query } from '../context.js';
import type { SkipReport } from '../reports.js';
import type { Viewer } from '../sessions.js';
import { layout, type Markup } from './layout.js';
import { day, matches, paged, searchBox, table } from './parts.js';

function row({ sender, senderName, reason, messages, lastAt, held }: SkipReport): Markup {
  const leave =
    held &&
    html`<form method="post" action="/leave">
      <button class="quiet" name="id" value="${held.id}" aria-label="Leave ${sender}">Leave</button>
    </form>`;
  return html`<tr>
    <th scope="row">${sender || 'No sender'}<bdi>${senderName}</bdi></th>
    <td class="why">
      ${reason && SKIP_REASONS[reason]}${held && html`<bdi class="note subject">${held.subject}</bdi>`}
    </td>
    <td data-label="Messages">${messages}</td>
    <td data-label="Latest">${day(lastAt)}</td>
    <td class="actions">${leave}</td>
  </tr>`;
}

export function skippedPage(viewer: Viewer, skips: SkipReport[], query: Query): Markup {
  const found = skips.filter(({ sender, senderName, reason }) =>
    matches(query.q, sender, senderName, reason && SKIP_REASONS[reason]),
  );
  const { rows, pager } = paged(found, '/skipped', query);
  const nothing = query.q
    ? html`No sender matches. <a href="/skipped">See all.</a>`
    : 'Nothing has been skipped.';
  return layout(
    { title: 'Skipped', viewer, tab: '/skipped' },
    html`<h1>Skipped</h1>
      <p class="note">
        Mail that scans left alone. Transactional mail is kept unless you choose to leave it.
      </p>
      ${skips.length > 0 && searchBox('/skipped', query)}
      ${rows.length > 0 ? table(['Sender', 'Why', 'Messages', 'Latest', 'Choose'], rows.map(row)) : html`<p class="card">${nothing}</p>`}
      ${pager}`,
  );
}
