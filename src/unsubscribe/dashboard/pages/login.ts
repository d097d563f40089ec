import { html } from 'hono/html';
import { layout, type Markup } from './layout.js';

/** `next` is the page that was asked for, and `refusedEmail` is what was typed in a login that failed. */
export function loginPage(next: string, refusedEmail?: string): Markup {
  return layout(
    { title: 'Log in' },
    html`<form class="card login" method="post" action="/login">
      <h1>Log in</h1>
      <input type="hidden" name="next" value="${next}" />
      ${refusedEmail !== undefined && html`<p class="error" role="alert">The email or the password is wrong.</p>`}
      <label
        >Email
        <input name="email" type="email" value="${refusedEmail}" autocomplete="username" required autofocus
      /></label>
      <label
        >Dashboard password <input name="password" type="password" autocomplete="current-password" required
      /></label>
      <button>Log in</button>
      <p class="note">
        It is not your mail password. For a new one, run <code>leadsieve unsubscribe password EMAIL</code>.
      </p>
    </form>`,
  );
}
