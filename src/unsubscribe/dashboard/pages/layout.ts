import { html, raw } from 'hono/html';
import type { Viewer } from '../sessions.js';
import { LIVE_SCRIPT } from './live-script.js';

/** Markup in which every value has been escaped. */
export type Markup = ReturnType<typeof html>;

const TABS = { '/': 'Senders', '/review': 'Review', '/skipped': 'Skipped', '/allow': 'Allow list' };

interface Frame {
  title: string;
  viewer?: Viewer;
  tab?: keyof typeof TABS;
  /** Keeps itself up to date, while an attempt is under way. */
  isLive?: boolean;
  /** Takes no clicks at first, since the second half of a double click would land on it. */
  followsClick?: boolean;
}

function navigation({ email }: Viewer, tab?: string): Markup {
  return html`<nav>
      ${Object.entries(TABS).map(
        ([path, name]) =>
          html`<a href="${path}" aria-current="${path === tab ? 'page' : 'false'}">${name}</a>`,
      )}
    </nav>
    <form method="post" action="/logout"><span>${email}</span><button class="plain">Log out</button></form>`;
}

export function layout({ title, viewer, tab, isLive, followsClick }: Frame, content: Markup): Markup {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${isLive && html`<noscript><meta http-equiv="refresh" content="3" /></noscript>`}
        <title>${title} · leadsieve unsubscribe</title>
        <link rel="stylesheet" href="/style.css" />
      </head>
      <body>
        <header>
          <strong>leadsieve <span>unsubscribe</span></strong
          >${viewer && navigation(viewer, tab)}
        </header>
        <main class="${followsClick ? 'settling' : ''}">${content}</main>
        ${isLive && raw(`<script>${LIVE_SCRIPT}</script>`)}
      </body>
    </html>`;
}

export function notFoundPage(viewer?: Viewer): Markup {
  return layout(
    { title: 'Not found', viewer },
    html`<h1>Not found</h1>
      <p>There is no such page. <a href="/">See all senders.</a></p>`,
  );
}
