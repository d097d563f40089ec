import { html } from 'hono/html';
import type { Viewer } from '../sessions.js';
import { layout, type Markup } from './layout.js';

function item(entry: string): Markup {
  return html`<li class="heading">
    <span>${entry}</span>
    <form method="post" action="/allow/remove">
      <button class="quiet" name="entry" value="${entry}" aria-label="Remove ${entry}">Remove</button>
    </form>
  </li>`;
}

export function allowPage(viewer: Viewer, entries: string[], error?: string): Markup {
  return layout(
    { title: 'Allow list', viewer, tab: '/allow' },
    html`<h1>Allow list</h1>
      <p class="note">
        Scans never unsubscribe from these. A domain covers its subdomains. An entry does not subscribe you
        again to a list that you have left.
      </p>
      ${error && html`<p class="error" role="alert">${error}</p>`}
      <form class="card entry" method="post" action="/allow/add">
        <label
          >Address or domain <input name="entry" placeholder="example.com" maxlength="320" required
        /></label>
        <button>Add</button>
      </form>
      ${
        entries.length > 0
          ? html`<ul class="card entries">
              ${entries.map(item)}
            </ul>`
          : html`<p class="card">The list is empty.</p>`
      }`,
  );
}
