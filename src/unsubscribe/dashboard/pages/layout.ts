import { html } from 'hono/html';
import type { Viewer } from '../sessions.js';

/** Markup in which every value has been escaped. */
export type Markup = ReturnType<typeof html>;

const TABS = { '/': 'Senders', '/skipped': 'Skipped', '/allow': 'Allow list' };

interface Frame {
  title: string;
  viewer?: Viewer;
  tab?: keyof typeof TABS;
  /** Reloads itself, while an attempt is under way. */
  isLive?: boolean;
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

export function layout({ title, viewer, tab, isLive }: Frame, content: Markup): Markup {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${isLive && html`<meta http-equiv="refresh" content="2" />`}
        <title>${title} · leadsieve unsubscribe</title>
        <link rel="stylesheet" href="/style.css" />
      </head>
      <body>
        <header>
          <strong>leadsieve <span>unsubscribe</span></strong
          >${viewer && navigation(viewer, tab)}
        </header>
        <main>${content}</main>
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
