import { afterAll } from 'vitest';
import { Reports } from '../../../src/unsubscribe/dashboard/reports.js';
import { type ScanOptions, scanAccount } from '../../../src/unsubscribe/scanner/scan.js';
import { summariseDomains } from '../../../src/unsubscribe/tracker/summaries.js';
import { startDovecot } from '../../support/dovecot.js';
import { type Fields, letter, oneClick, signed } from './letters.js';
import { addUser, openRuntime } from './runtime.js';
import { type Route, startSenders } from './senders.js';

export const senders = await startSenders();
export const dovecot = await startDovecot(senders.tls);
export const runtime = await openRuntime(senders.network);
export const { db } = runtime;
afterAll(() => Promise.all([dovecot.stop(), senders.stop(), db.destroy()]));

/** A new user with an empty mailbox on Dovecot, and the lines that their scans log. */
export async function newMailbox(imapPort = dovecot.port) {
  const user = await addUser(runtime, { imapPort, smtpPort: senders.smtpPort });
  const deliver = (source: string, at?: Parameters<typeof dovecot.deliver>[2]) =>
    dovecot.deliver(user.email, source, at);
  const logged: string[] = [];
  const note = (line: string) => void logged.push(line.replace(`[Unsubscribe] userId=${user.id} `, ''));
  const log = Object.assign(runtime.log.child({}), { info: note, warning: note });
  return {
    logged,
    user,
    deliver,
    /** Delivers a signed newsletter with a one-click link of its own. */
    async newsletter(fields: Fields = {}, { route = 200 as Route, ...at } = {}) {
      const url = senders.link(route);
      const source = await signed({ To: user.email, ...oneClick(url), ...fields });
      return { source, path: deliver(source, at), hits: () => senders.hitsOn(url).length };
    },
    fill: (count: number) =>
      Array.from({ length: count }, () => deliver(letter({ From: 'noor@family.test' }))),
    scan: (options?: ScanOptions, now = Date.now) => scanAccount({ ...runtime, log, now }, user, options),
    summaries: () => summariseDomains(db, user.id),
    skips: async () => (await new Reports(db, user.id).skipped()).map(({ reason }) => reason).sort(),
    processed: async () =>
      (await db.selectFrom('processed_emails').selectAll().where('user_id', '=', user.id).execute()).length,
  };
}
