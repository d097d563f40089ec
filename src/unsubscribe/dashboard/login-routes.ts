import type { Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { auth as basicCredentials } from 'hono/utils/basic-auth';
import type { Runtime } from '../runtime.js';
import { AllowStore } from '../store/allow-store.js';
import { type Env, formOf, queryOf } from './context.js';
import { loginPage } from './pages/login.js';
import { Reports } from './reports.js';
import { SESSION_SECONDS, Sessions } from './sessions.js';

const COOKIE = 'leadsieve_session';

/** A path of the dashboard itself. A browser takes `//host` and `/\host` for another site. */
const ownPath = (path: string): string => (/^\/(?![/\\])[!-~]*$/.test(path) ? path : '/');

/** Every route that is added after these needs a login. */
export function addLogin(app: Hono<Env>, { db }: Runtime, publicUrl?: string): void {
  const sessions = new Sessions(db);
  const cookie = { httpOnly: true, sameSite: 'Lax', secure: publicUrl?.startsWith('https:') } as const;

  app.get('/login', (c) => c.html(loginPage(queryOf(c).next)));
  app.post('/login', async (c) => {
    const { email, password, next } = await formOf(c);
    const viewer = await sessions.checkPassword(email, password);
    if (!viewer) return c.html(loginPage(next, email), 401);
    setCookie(c, COOKIE, await sessions.start(viewer), { ...cookie, maxAge: SESSION_SECONDS });
    return c.redirect(ownPath(next), 303);
  });
  app.post('/logout', async (c) => {
    await sessions.end(deleteCookie(c, COOKIE, cookie));
    return c.redirect('/login', 303);
  });

  app.use(async (c, next) => {
    const isApi = c.req.path.startsWith('/api/');
    const basic = isApi ? basicCredentials(c.req.raw) : undefined;
    const viewer = await (basic
      ? sessions.checkPassword(basic.username, basic.password)
      : sessions.viewerOf(getCookie(c, COOKIE)));
    if (!viewer && isApi) return c.json({ error: 'Log in first.' }, 401);
    if (!viewer) {
      const { pathname, search } = new URL(c.req.url);
      const asked = c.req.method === 'GET' ? pathname + search : '/';
      return c.redirect(asked === '/' ? '/login' : `/login?next=${encodeURIComponent(asked)}`, 303);
    }
    c.set('viewer', viewer);
    c.set('reports', new Reports(db, viewer.id));
    c.set('allowList', new AllowStore(db, viewer.id));
    return next();
  });
}
