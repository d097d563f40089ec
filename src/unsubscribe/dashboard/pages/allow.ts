import { html } from 'hono/html';
import type { Viewer } from '../sessions.js';
import { layout, type Markup } from './layout.js';

interface LastChange {
  removed?: string;
  /** What was refused, and why. */
  typed?: string;
  error?: string;
}

function item(entry: string): Markup {
  return html`<li class="heading">
    <span>${entry}</span>
    <form method="post" action="/allow/remove">
      <button class="quiet" name="entry" value="${entry}" aria-label="Remove ${entry}">Remove</button>
    </form>
  </li>`;
}

/** It keeps its place in the list, so that no other Remove moves under the pointer. */
function removedItem(entry: string): Markup {
  return html`<li class="heading removed">
    <form method="post" action="/allow/add">
      <s>${entry}</s>
      <button class="plain" name="entry" value="${entry}" aria-label="Undo removing ${entry}" autofocus>
        Undo
      </button>
    </form>
    <span class="note" role="status">Removed</span>
  </li>`;
}

export function allowPage(viewer: Viewer, entries: string[], { removed, typed, error }: LastChange): Markup {
  const shown = removed && !entries.includes(removed) ? [...entries, removed].sort() : entries;
  return layout(
    { title: 'Allow list', viewer, tab: '/allow', followsClick: Boolean(removed) },
    html`<h1>Allow list</h1>
      <p class="note">
        Scans never unsubscribe from these. A domain covers its subdomains. An entry does not subscribe you
        again to a list that you have left.
      </p>
      ${error && html`<p class="error" role="alert">${error}</p>`}
      <form class="card entry" method="post" action="/allow/add">
        <label
          >Address or domain
          <input
            name="entry"
            value="${typed}"
            placeholder="example.com"
            maxlength="2000"
            required
            ${error && 'autofocus'}
        /></label>
        <button>Add</button>
      </form>
      ${
        shown.length > 0
          ? html`<ul class="card entries">
              ${shown.map((entry) => (entries.includes(entry) ? item(entry) : removedItem(entry)))}
            </ul>`
          : html`<p class="card">The list is empty.</p>`
      }`,
  );
}
