import type { Context, Hono } from 'hono';
import { UsageError } from '../../shared/usage-error.js';
import { isAllowed, parseAllowEntry } from '../policy/allow-list.js';
import type { Runtime } from '../runtime.js';
import { HeldStore } from '../store/held-store.js';
import { ListStore } from '../store/list-store.js';
import type { HeldListRow } from '../store/tables.js';
import { type Env, formOf, queryOf } from './context.js';
import { allowPage } from './pages/allow.js';
import { leavePage } from './pages/leave.js';
import { reviewPage } from './pages/review.js';
import type { Retries } from './retries.js';

/** Where the user chooses to leave or keep the lists that scans have held. */
export function addChoices(app: Hono<Env>, { db, now }: Runtime, retries: Retries): void {
  async function chosen(c: Context<Env>): Promise<HeldListRow[]> {
    const [{ id: ids }, allowList] = [await formOf(c), await c.var.allowList.entries()];
    const held = await new HeldStore(db, c.var.viewer.id).all();
    return held.filter(({ id, sender }) => ids.includes(id) && !isAllowed(allowList, sender));
  }

  app.get('/review', async (c) => c.html(reviewPage(c.var.viewer, await c.var.reports.review(), queryOf(c))));
  app.post('/review/keep', async (c) => {
    const lists = await chosen(c);
    for (const { sender } of lists) await c.var.allowList.add(sender);
    return c.redirect(lists.length > 0 ? `/review?kept=${lists.length}` : '/review?select=none', 303);
  });
  app.post('/leave', async (c) => {
    const lists = await chosen(c);
    return lists.length > 0 ? c.html(leavePage(c.var.viewer, lists)) : c.redirect('/review?select=none', 303);
  });
  app.post('/leave/confirmed', async (c) => {
    const { viewer } = c.var;
    const lists = await chosen(c);
    for (const list of lists) {
      await new ListStore(db, viewer.id, now).choose(list);
      await new HeldStore(db, viewer.id).release(list.id);
    }
    retries.start(viewer);
    const skipped = lists.find(({ reason }) => reason !== 'review');
    return c.redirect(skipped ? `/domains/${skipped.domain}` : `/review?left=${lists.length}`, 303);
  });
}

export function addAllowList(app: Hono<Env>): void {
  app.get('/allow', async (c) =>
    c.html(allowPage(c.var.viewer, await c.var.allowList.entries(), queryOf(c))),
  );
  app.post('/allow/:change{add|remove}', async (c) => {
    const { viewer, allowList } = c.var;
    const { entry } = await formOf(c);
    if (c.req.param('change') === 'remove') {
      await allowList.remove(entry);
      return c.redirect(`/allow?removed=${encodeURIComponent(entry)}`, 303);
    }
    try {
      await allowList.add(parseAllowEntry(entry));
      return c.redirect('/allow', 303);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return c.html(
        allowPage(viewer, await allowList.entries(), { typed: entry, error: error.message }),
        400,
      );
    }
  });
}
