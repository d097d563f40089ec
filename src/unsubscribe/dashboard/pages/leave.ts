import { html } from 'hono/html';
import type { HeldListRow } from '../../store/tables.js';
import type { Viewer } from '../sessions.js';
import { layout, type Markup } from './layout.js';
import { counted } from './parts.js';

function item({ id, sender, subject }: HeldListRow): Markup {
  return html`<li>
    <input type="hidden" name="id" value="${id}" /><b>${sender}</b><bdi class="note subject">${subject}</bdi>
  </li>`;
}

/** The last question before something that cannot be undone. */
export function leavePage(viewer: Viewer, lists: HeldListRow[]): Markup {
  const isSkipped = lists.some(({ reason }) => reason !== 'review');
  const tab = isSkipped ? '/skipped' : '/review';
  const leave = `Leave ${counted(lists.length, 'list')}`;
  return layout(
    { title: leave, viewer, tab, followsClick: true },
    html`<h1>${leave}?</h1>
      <p class="note">
        This cannot be undone from here.
        ${isSkipped && 'The sender may also stop receipts and notices that you need.'}
      </p>
      <form method="post" action="/leave/confirmed">
        <ul class="card entries">
          ${lists.map(item)}
        </ul>
        <p class="bulk"><a href="${tab}">Cancel</a><button>${leave}</button></p>
      </form>`,
  );
}
