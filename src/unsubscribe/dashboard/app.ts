import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { loggable } from '../fault.js';
import { parseDomain } from '../message/address.js';
import type { Runtime } from '../runtime.js';
import { HeldStore } from '../store/held-store.js';
import { ListStore } from '../store/list-store.js';
import { summariseDomains } from '../tracker/summaries.js';
import { addAllowList, addChoices } from './choice-routes.js';
import { type Env, queryOf } from './context.js';
import { keptDomains } from './kept-domains.js';
import { addLogin } from './login-routes.js';
import { originGuard } from './origin-guard.js';
import { domainPage } from './pages/domain.js';
import { notFoundPage } from './pages/layout.js';
import { LIVE_SCRIPT_HASH } from './pages/live-script.js';
import { overviewPage } from './pages/overview.js';
import { skippedPage } from './pages/skipped.js';
import { STYLESHEET } from './pages/stylesheet.js';
import type { Retries } from './retries.js';

function addReports(app: Hono<Env>, { db, now }: Runtime, retries: Retries): void {
  app.get('/api/unsubscribe-logs', async (c) => c.json(await summariseDomains(db, c.var.viewer.id)));
  app.get('/', async (c) => {
    const { viewer, reports, allowList } = c.var;
    const overview = {
      asked: await reports.domains(),
      kept: keptDomains(
        await reports.skipped(),
        await new HeldStore(db, viewer.id).forReview(),
        await allowList.entries(),
      ),
      lastScanAt: await reports.lastScanAt(),
      waiting: (await reports.review()).length,
      now: now(),
    };
    return c.html(overviewPage(viewer, overview, queryOf(c)));
  });
  app.get('/domains/:domain', async (c) => {
    const domain = parseDomain(c.req.param('domain'));
    const lists = domain ? await c.var.reports.lists(domain) : [];
    if (!domain || lists.length === 0) return c.notFound();
    return c.html(domainPage(c.var.viewer, { domain, lists, now: now(), retried: queryOf(c).retried }));
  });
  app.post('/lists/:id{[\\da-f-]+}/retry', async (c) => {
    const id = c.req.param('id');
    const domain = await new ListStore(db, c.var.viewer.id).requestRetry(id);
    if (!domain) return c.notFound();
    retries.start(c.var.viewer);
    return c.redirect(`/domains/${domain}?retried=${id}`, 303);
  });
  app.get('/skipped', async (c) =>
    c.html(skippedPage(c.var.viewer, await c.var.reports.skipped(), queryOf(c))),
  );
}

/** Pages are rendered here, so the policy can forbid every script but the one that it names by its hash. */
export function createApp(runtime: Runtime, retries: Retries, publicUrl?: string): Hono<Env> {
  const app = new Hono<Env>();
  const [none, self] = [["'none'"], ["'self'"]];
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: none,
        scriptSrc: [LIVE_SCRIPT_HASH],
        connectSrc: self,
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
    bodyLimit({ maxSize: 16_384, onError: (c) => c.text('That is too long.', 413) }),
    (c, next) => (c.header('cache-control', 'no-store'), next()),
  );
  app.get('/style.css', (c) => c.body(STYLESHEET, 200, { 'content-type': 'text/css' }));
  addLogin(app, runtime, publicUrl);
  addReports(app, runtime, retries);
  addChoices(app, runtime, retries);
  addAllowList(app);
  app.notFound((c) => c.html(notFoundPage(c.var.viewer), 404));
  // Hono's own handler prints the error, and with it whatever the query held.
  app.onError((error, c) => {
    runtime.log.error(`[Unsubscribe] ${loggable(error)}`);
    return c.text('Something went wrong. The server log has the error code.', 500);
  });
  return app;
}
