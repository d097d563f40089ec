import { html } from 'hono/html';
import { SKIP_REASONS } from '../../policy/skip-reasons.js';
import type { SkipReport } from '../reports.js';
import type { Viewer } from '../sessions.js';
import { layout, type Markup } from './layout.js';
import { day, paged } from './parts.js';

function row({ sender, senderName, reason, messages, lastAt }: SkipReport): Markup {
  return html`<tr>
    <th scope="row">${sender || 'No sender'}<bdi>${senderName}</bdi></th>
    <td class="why">${reason && SKIP_REASONS[reason]}</td>
    <td data-label="Messages">${messages}</td>
    <td data-label="Latest">${day(lastAt)}</td>
  </tr>`;
}

export function skippedPage(viewer: Viewer, skips: SkipReport[], page: number): Markup {
  const { rows, pager } = paged(skips, page, '/skipped?');
  const table = html`<table class="card">
    <thead>
      <tr>
        ${['Sender', 'Why', 'Messages', 'Latest'].map((name) => html`<th>${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
  return layout(
    { title: 'Skipped', viewer, tab: '/skipped' },
    html`<h1>Skipped</h1>
      <p class="note">Mail that scans left alone. None of its links was opened, and nothing was sent.</p>
      ${rows.length > 0 ? table : html`<p class="card">Nothing has been skipped.</p>`} ${pager}`,
  );
}
