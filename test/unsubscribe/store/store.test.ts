import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { resetPassword, saveUser } from '../../../src/unsubscribe/accounts/users.js';
import { Reports } from '../../../src/unsubscribe/dashboard/reports.js';
import { Sessions } from '../../../src/unsubscribe/dashboard/sessions.js';
import type { Runtime } from '../../../src/unsubscribe/runtime.js';
import { AllowStore } from '../../../src/unsubscribe/store/allow-store.js';
import { DownloadMeter } from '../../../src/unsubscribe/store/download-meter.js';
import { HeldStore } from '../../../src/unsubscribe/store/held-store.js';
import { HistoryStore } from '../../../src/unsubscribe/store/history-store.js';
import { ListStore } from '../../../src/unsubscribe/store/list-store.js';
import { ScanLock } from '../../../src/unsubscribe/store/scan-lock.js';
import { type ProcessedEmail, ScanStore } from '../../../src/unsubscribe/store/scan-store.js';
import { summariseDomains } from '../../../src/unsubscribe/tracker/summaries.js';
import { startPostgres } from '../../support/postgres.js';
import { addUser, HOUR, openRuntime } from '../support/runtime.js';

const NOW = Date.UTC(2026, 5, 1);
const now = () => NOW;
const CHECKPOINT = {
  folder: 'INBOX',
  uid_validity: '4294967295',
  low_uid: 1,
  high_uid: 4_000_000_000,
  since: 0,
};

function email(message_key: string, fields: Partial<ProcessedEmail> = {}): ProcessedEmail {
  const unnamed = { tracking_id: null, sender: null, sender_name: null, reason: null };
  return {
    message_key,
    folder: 'INBOX',
    uid: 1,
    arrived_at: NOW,
    outcome: 'no_offer',
    ...unnamed,
    ...{ follow_up_of: null, awaits_move: 0, list_key: null, is_unread: 0 },
    ...fields,
  };
}

const postgres = await startPostgres();
afterAll(postgres.stop);

describe.each(['SQLite', 'PostgreSQL'])('the store on %s', (engine) => {
  let runtime: Runtime;
  beforeAll(async () => {
    runtime = await openRuntime(undefined, engine === 'SQLite' ? undefined : await postgres.createDatabase());
    return () => runtime.db.destroy();
  });

  /** A user who has left one list, at the second attempt. */
  async function userWithList() {
    const { db } = runtime;
    const { id } = await addUser(runtime);
    const [lists, history] = [new ListStore(db, id, now), new HistoryStore(db, id, now)];
    const identity = {
      list_key: 'k',
      domain: 'shop.test',
      sender: 'a@shop.test',
      sender_name: "O'Shop",
      list_name: '',
      recipient: 'me',
    };
    const list = await lists.create(identity, { oneClick: null, mailto: null, links: [] }, NOW);
    for (const [step, status] of (['failed', 'success'] as const).entries()) {
      await history.finish(await history.begin(list, { step, method: 'mailto', target: 'x\0' }), {
        status,
        detail: '\0',
      });
    }
    await lists.endRound(list, 'success', NOW);
    const followUp = (key: string, afterMs: number) =>
      email(key, {
        outcome: 'follow_up',
        tracking_id: list.id,
        follow_up_of: list.id,
        arrived_at: NOW + afterMs,
      });
    return { id, list, lists, history, followUp, scans: new ScanStore(db, id, now) };
  }

  it('counts a follow-up once, and flags from exactly 24 hours', async () => {
    const { id, scans, followUp } = await userWithList();
    const early = followUp('a', 24 * HOUR - 1);
    await scans.commit([early, early], CHECKPOINT);
    await scans.commit([early], CHECKPOINT);
    expect(await summariseDomains(runtime.db, id)).toEqual([
      {
        domain: 'shop.test',
        totalAttempts: 2,
        successCount: 1,
        failedCount: 1,
        lastAttemptAt: new Date(NOW),
        followupEmails: 1,
        flaggedIneffective: false,
      },
    ]);
    await scans.commit([followUp('b', 24 * HOUR)], CHECKPOINT);
    await scans.commit([followUp('c', HOUR)], CHECKPOINT);
    expect(await new Reports(runtime.db, id).lists('shop.test')).toMatchObject([
      {
        emails_after_unsubscribe: 3,
        last_email_after_unsubscribe_at: NOW + 24 * HOUR,
        state: 'still_mailing',
      },
    ]);
    expect(await scans.checkpoint('INBOX')).toEqual(CHECKPOINT);
  });

  it('keeps a deferred message open for three days', async () => {
    const { id, scans } = await userWithList();
    await scans.commit(
      [email('d', { outcome: 'deferred', reason: 'dns_failure', uid: 7, sender: 'b@shop.test' }), email('e')],
      CHECKPOINT,
    );
    await scans.giveUpOldDeferrals();
    expect(await scans.processedAmong(['d', 'e', 'f'])).toEqual(new Set(['e']));
    expect(await scans.deferredUids('INBOX')).toEqual([7]);
    await new ScanStore(runtime.db, id, () => NOW + 73 * HOUR).giveUpOldDeferrals();
    expect(await scans.deferredUids('INBOX')).toEqual([]);
    expect(await new Reports(runtime.db, id).skipped()).toMatchObject([
      { reason: 'dns_failure', messages: 1, lastAt: NOW },
    ]);
  });

  it("starts one round for two retries, none for another user's list, and no attempt twice", async () => {
    const [{ list, lists, history }, other] = [await userWithList(), await userWithList()];
    expect(await other.lists.requestRetry(list.id)).toBeUndefined();
    expect(await lists.withStatus('pending')).toEqual([]);
    await Promise.all([lists.requestRetry(list.id), lists.requestRetry(list.id)]);
    expect(await lists.withStatus('pending')).toMatchObject([{ round: 2 }]);
    await expect(history.begin(list, { step: 1, method: 'browser', target: '' })).rejects.toThrow(/unique/i);
  });

  it('keeps a success through a retry that fails', async () => {
    const { list, lists } = await userWithList();
    await lists.requestRetry(list.id);
    const [retried] = await lists.withStatus('pending');
    expect(await lists.endRound(retried, 'failed')).toMatchObject({
      status: 'success',
      unsubscribed_at: NOW,
    });
  });

  it("holds a list by its newest message, and starts it once on the user's word", async () => {
    const { id, scans, lists } = await userWithList();
    const held = new HeldStore(runtime.db, id);
    const identity = {
      list_key: 'h',
      domain: 'b.test',
      sender: 'a@b.test',
      sender_name: '',
      list_name: '',
      recipient: 'me',
    };
    const offer = JSON.stringify({ oneClick: null, mailto: null, links: [] });
    for (const time of [1, 3, 2])
      await held.hold({
        ...identity,
        id: 'x',
        reason: 'review',
        offer,
        subject: `At ${time}`,
        offer_arrived_at: time,
      });
    const mail = ['a', 'b'].map((key, is_unread) =>
      email(key, { outcome: 'held', list_key: 'h', is_unread }),
    );
    await scans.commit(mail, CHECKPOINT);
    const review = () => new Reports(runtime.db, id).review();
    const [waiting] = await review();
    expect(waiting).toMatchObject({ subject: 'At 3', messages: 2, unread: 1 });
    for (const list of [waiting, waiting]) await lists.choose(list);
    expect([await lists.withStatus('pending'), await review()]).toMatchObject([[{ round: 1 }], []]);
  });

  it('adds up downloads, and finds the lists that were just asked', async () => {
    const { id, lists } = await userWithList();
    const meter = new DownloadMeter(runtime.db, id, 3e9, now);
    await meter.add(2e9);
    await meter.stopAtLimit();
    await meter.add(2e9);
    await expect(meter.stopAtLimit()).rejects.toThrow(/tomorrow/);
    expect(await lists.askedBetween(NOW, NOW)).not.toEqual([]);
    expect(await lists.askedBetween(0, NOW - 1)).toEqual([]);
  });

  it('gives the lock to one of many, and to another once its lease has run out', async () => {
    const { db } = runtime;
    const { id } = await addUser(runtime);
    const winners = (await Promise.all([1, 2, 3, 4].map(() => ScanLock.acquire(db, id)))).filter(Boolean);
    expect(winners).toHaveLength(1);
    await db.updateTable('scan_locks').set({ host: 'elsewhere', expires_at: 1 }).execute();
    const successor = await ScanLock.acquire(db, id);
    await expect(winners[0]!.confirm()).rejects.toThrow(/taken over/);
    await winners[0]!.release();
    expect(await ScanLock.acquire(db, id)).toBeUndefined();
    await successor!.release();
  });

  it('refuses one mailbox for two users', async () => {
    const twin = { ...(await addUser(runtime)), id: 'twin', email: 'twin@mailbox.test' };
    await expect(saveUser(runtime.db, runtime.vault, twin)).rejects.toThrow(/already has this mailbox/);
  });

  it('ends sessions with a new password', async () => {
    const user = await addUser(runtime);
    const sessions = new Sessions(runtime.db);
    const token = await sessions.start(user);
    expect(await sessions.viewerOf(token)).toEqual({ id: user.id, email: user.email });
    await resetPassword(runtime.db, user.id);
    expect(await sessions.viewerOf(token)).toBeUndefined();
    expect(await sessions.checkPassword(user.email, user.password)).toBeUndefined();
  });

  it("removes all of a user's rows with the user", async () => {
    const { id, scans } = await userWithList();
    await new AllowStore(runtime.db, id).add('shop.test');
    await scans.commit([email('a')], CHECKPOINT);
    await runtime.db.deleteFrom('users').where('id', '=', id).execute();
    for (const table of [
      'allow_list',
      'scan_state',
      'processed_emails',
      'sender_tracking',
      'unsubscribe_history',
    ] as const) {
      expect(await runtime.db.selectFrom(table).selectAll().where('user_id', '=', id).execute()).toEqual([]);
    }
  });
});
