import { html } from 'hono/html';
import type { Markup } from '../../shared/page/report-shell.js';
import type { ScreenName } from './screens.js';

export const SCRIPT_ENTRY = 'server/web/client/main.js';

export const LOGO = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" aria-hidden="true">
  <rect width="32" height="32" rx="8" fill="#4f46e5" />
  <path d="M8 10h16M11 16h10M15 22h2" stroke="#fff" stroke-width="3" stroke-linecap="round" />
</svg>`;

const LINKS: { href: string; label: string; screens: ScreenName[]; icon: string }[] = [
  { href: '/', label: 'New list', screens: ['start', 'preview'], icon: 'M10 4v12M4 10h12' },
  { href: '/lists', label: 'Lists', screens: ['lists', 'job'], icon: 'M3 5h14M3 10h14M3 15h9' },
  {
    href: '/lookup',
    label: 'Look up',
    screens: ['lookUp'],
    icon: 'M9 3a6 6 0 100 12A6 6 0 009 3zM13.5 13.5 17 17',
  },
  {
    href: '/do-not-contact',
    label: 'Do not contact',
    screens: ['doNotContact'],
    icon: 'M10 3a7 7 0 100 14 7 7 0 000-14zM5 5l10 10',
  },
  { href: '/connect', label: 'API', screens: ['connect'], icon: 'M7 5l-5 5 5 5M13 5l5 5-5 5' },
];

function page(title: string, body: Markup): Markup {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="/assets/logo.svg" />
        <link rel="stylesheet" href="/assets/style.css" />
      </head>
      <body>
        ${body}
      </body>
    </html>`;
}

/** What every screen has around it. The script fills `main`. */
export function framePage(screen: ScreenName): Markup {
  const links = LINKS.map(
    ({ href, label, screens, icon }) =>
      html`<a href="${href}" aria-current="${screens.includes(screen) ? 'page' : 'false'}">
        <svg viewBox="0 0 20 20" aria-hidden="true"><path d="${icon}" /></svg>${label}
      </a>`,
  );
  return page(
    'leadsieve',
    html`<header class="bar">
        <a class="brand" href="/">${LOGO}leadsieve</a>
        <nav aria-label="Screens">${links}</nav>
      </header>
      <main><noscript>leadsieve needs JavaScript.</noscript></main>
      <div id="toast" role="status"></div>
      <script type="module" src="/assets/${SCRIPT_ENTRY}"></script>`,
  );
}

/** The form goes to the address that was asked for, so that signing in leads on to it. */
export function signInPage(wasWrong: boolean): Markup {
  const problem = html`<p class="problem" role="alert">
    That is not this server's token. Check it and try again.
  </p>`;
  return page(
    'Sign in · leadsieve',
    html`<main class="sign-in">
      <p class="brand">${LOGO}leadsieve</p>
      <form class="card panel" method="post">
        <h1>Sign in</h1>
        <p class="quiet">Whoever started this server has its token.</p>
        <label class="field">
          Token <input name="token" type="password" autocomplete="current-password" required autofocus />
        </label>
        ${wasWrong && problem}
        <button class="primary">Sign in</button>
      </form>
    </main>`,
  );
}
