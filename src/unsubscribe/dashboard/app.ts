import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import { auth as basicCredentials } from 'hono/utils/basic-auth';
import { z } from 'zod';
import { UsageError } from '../../shared/usage-error.js';
import { loggable } from '../fault.js';
import { parseDomain } from '../message/address.js';
import { parseAllowEntry } from '../policy/allow-list.js';
import type { Runtime } from '../runtime.js';
import { AllowStore } from '../store/allow-store.js';
import { ListStore } from '../store/list-store.js';
import { summariseDomains } from '../tracker/summaries.js';
import { originGuard } from './origin-guard.js';
import { allowPage } from './pages/allow.js';
import { domainPage } from './pages/domain.js';
import { notFoundPage } from './pages/layout.js';
import { loginPage } from './pages/login.js';
import { overviewPage } from './pages/overview.js';
import { skippedPage } from './pages/skipped.js';
import { STYLESHEET } from './pages/stylesheet.js';
import { Reports } from './reports.js';
import type { Retries } from './retries.js';
import { SESSION_SECONDS, Sessions, type Viewer } from './sessions.js';

interface Env {
  Variables: { viewer: Viewer; reports: Reports; allowList: AllowStore };
}

const COOKIE = 'leadsieve_session';
const text = z.string().catch('');
const formSchema = z.object({ email: text, password: text, entry: text });
const querySchema = z.object({ page: z.coerce.number().int().min(1).catch(1), status: text });

const formOf = async (c: Context): Promise<z.infer<typeof formSchema>> =>
  formSchema.parse(await c.req.parseBody().catch(() => ({})));

function addLogin(app: Hono<Env>, { db }: Runtime, publicUrl?: string): void {
  const sessions = new Sessions(db);
  const cookie = { httpOnly: true, sameSite: 'Lax', secure: publicUrl?.startsWith('https:') } as const;

  app.get('/login', (c) => c.html(loginPage()));
  app.post('/login', async (c) => {
    const { email, password } = await formOf(c);
    const viewer = await sessions.checkPassword(email, password);
    if (!viewer) return c.html(loginPage(email), 401);
    setCookie(c, COOKIE, await sessions.start(viewer), { ...cookie, maxAge: SESSION_SECONDS });
    return c.redirect('/', 303);
  });
  app.post('/logout', async (c) => {
    await sessions.end(deleteCookie(c, COOKIE, cookie));
    return c.redirect('/login', 303);
  });

  // Every route that is added after this one needs a login.
  app.use(async (c, next) => {
    const isApi = c.req.path.startsWith('/api/');
    const basic = isApi ? basicCredentials(c.req.raw) : undefined;
    const viewer = await (basic
      ? sessions.checkPassword(basic.username, basic.password)
      : sessions.viewerOf(getCookie(c, COOKIE)));
    if (!viewer) return isApi ? c.json({ error: 'Log in first.' }, 401) : c.redirect('/login', 303);
    c.set('viewer', viewer);
    c.set('reports', new Reports(db, viewer.id));
    c.set('allowList', new AllowStore(db, viewer.id));
    return next();
  });
}

function addPages(app: Hono<Env>, { db, now }: Runtime, retries: Retries): void {
  app.get('/api/unsubscribe-logs', async (c) => c.json(await summariseDomains(db, c.var.viewer.id)));
  app.get('/', async (c) => {
    const { viewer, reports } = c.var;
    const [domains, lastScanAt] = [await reports.domains(), await reports.lastScanAt()];
    return c.html(
      overviewPage(viewer, { domains, lastScanAt, now: now(), ...querySchema.parse(c.req.query()) }),
    );
  });
  app.get('/domains/:domain', async (c) => {
    const domain = parseDomain(c.req.param('domain'));
    const lists = domain ? await c.var.reports.lists(domain) : [];
    return domain && lists.length > 0 ? c.html(domainPage(c.var.viewer, domain, lists, now())) : c.notFound();
  });
  app.post('/lists/:id{[\\da-f-]+}/retry', async (c) => {
    const domain = await new ListStore(db, c.var.viewer.id).requestRetry(c.req.param('id'));
    if (!domain) return c.notFound();
    retries.start(c.var.viewer);
    return c.redirect(`/domains/${domain}`, 303);
  });
  app.get('/skipped', async (c) =>
    c.html(skippedPage(c.var.viewer, await c.var.reports.skipped(), querySchema.parse(c.req.query()).page)),
  );
  app.get('/allow', async (c) => c.html(allowPage(c.var.viewer, await c.var.allowList.entries())));
  app.post('/allow/:change{add|remove}', async (c) => {
    const { viewer, allowList } = c.var;
    try {
      const entry = parseAllowEntry((await formOf(c)).entry);
      await (c.req.param('change') === 'add' ? allowList.add(entry) : allowList.remove(entry));
      return c.redirect('/allow', 303);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return c.html(allowPage(viewer, await allowList.entries(), error.message), 400);
    }
  });
}

/** Pages are rendered here and carry no script, so the policy can forbid scripts altogether. */
export function createApp(runtime: Runtime, retries: Retries, publicUrl?: string): Hono<Env> {
  const app = new Hono<Env>();
  const [none, self] = [["'none'"], ["'self'"]];
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: none,
        styleSrc: self,
        formAction: self,
        frameAncestors: none,
        baseUri: none,
      },
      // Under "no-referrer" a browser would hide the Origin of the dashboard's own forms.
      referrerPolicy: 'same-origin',
      strictTransportSecurity: false,
    }),
    originGuard(publicUrl),
    bodyLimit({ maxSize: 4096, onError: (c) => c.text('That is too long.', 413) }),
    (c, next) => (c.header('cache-control', 'no-store'), next()),
  );
  app.get('/style.css', (c) => c.body(STYLESHEET, 200, { 'content-type': 'text/css' }));
  addLogin(app, runtime, publicUrl);
  addPages(app, runtime, retries);
  app.notFound((c) => c.html(notFoundPage(c.var.viewer), 404));
  // Hono's own handler prints the error, and with it whatever the query held.
  app.onError((error, c) => {
    runtime.log.error(`[Unsubscribe] ${loggable(error)}`);
    return c.text('Something went wrong. The server log has the error code.', 500);
  });
  return app;
}
