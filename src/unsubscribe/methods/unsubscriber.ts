import { join } from 'node:path';
import { errorCode, errorLine } from '../../shared/error-code.js';
import type { Account } from '../accounts/account.js';
import { type Offer, offerSchema } from '../message/offer.js';
import type { Runtime } from '../runtime.js';
import { HistoryStore } from '../store/history-store.js';
import { ListStore } from '../store/list-store.js';
import type { ScanLock } from '../store/scan-lock.js';
import type { HistoryRow, SenderTrackingRow } from '../store/tables.js';
import { UserLog } from '../user-log.js';
import { unsubscribeInBrowser } from './browser/browser.js';
import { sendMailto } from './mailto.js';
import { oneClick } from './one-click.js';
import { failed, type Method, METHODS, type Outcome } from './outcome.js';

/** The methods that an offer allows, in the order in which they are tried. */
export function methodsOf(
  { oneClick, mailto, links }: Offer,
  { smtp }: Account,
): { method: Method; target: string }[] {
  // Where mailto is the only way, its failure tells the user that SMTP is missing.
  const targets = {
    one_click: oneClick,
    mailto: smtp || links.length === 0 ? mailto : null,
    browser: links[0],
  };
  return METHODS.flatMap((method) => (targets[method] ? { method, target: targets[method] } : []));
}

/** A request that a kill cut short is made once more, but a mail that may have left is never sent twice. */
function isDue(method: Method, round: HistoryRow[]): boolean {
  if (round.some(({ status }) => status === 'success')) return false;
  const [first, second] = round.filter((attempt) => attempt.method === method);
  return !first || (first.interrupted === 1 && !second && method !== 'mailto');
}

function explain(error: unknown): Outcome {
  return failed(
    errorCode(error) === 'ABORT_ERR'
      ? 'The sender did not answer in time.'
      : errorLine(error) || errorCode(error),
  );
}

/** Leaves lists, and records each attempt. Whether a list should be left is the scanner's business. */
export class Unsubscriber {
  private readonly history: HistoryStore;

  constructor(
    private readonly runtime: Runtime,
    private readonly account: Account,
    private readonly lock: ScanLock,
    private readonly signal?: AbortSignal,
  ) {
    this.history = new HistoryStore(runtime.db, account.id, runtime.now);
  }

  /** Runs the list's round, or what is left of it, until a method succeeds. */
  async leave(list: SenderTrackingRow): Promise<SenderTrackingRow> {
    const { db, log, now } = this.runtime;
    const offer = offerSchema.parse(JSON.parse(list.confirmation ?? list.offer));
    let round = await this.history.ofRound(list);
    for (const { method, target } of methodsOf(offer, this.account)) {
      if (!isDue(method, round)) continue;
      this.signal?.throwIfAborted();
      await this.lock.confirm();
      const id = await this.history.begin(list, { step: round.length + 1, method, target });
      const outcome = await this.attempt({ id, method, target }, offer, list).catch(explain);
      // An attempt that Ctrl-C cut short has not failed. It stays pending, and the next scan takes it up.
      if (outcome.status === 'failed' && method !== 'mailto') this.signal?.throwIfAborted();
      await this.history.finish(id, outcome);
      new UserLog(log, this.account.id).attempt(method, outcome.status);
      round = await this.history.ofRound(list);
    }
    const firstWith = (wanted: HistoryRow['status']): HistoryRow | undefined =>
      round.find(({ status }) => status === wanted);
    const success = firstWith('success');
    const status = (success ?? firstWith('unconfirmed'))?.status ?? 'failed';
    return new ListStore(db, this.account.id, now).endRound(list, status, success?.attempted_at);
  }

  private attempt(
    { id, method, target }: Pick<HistoryRow, 'id' | 'method' | 'target'>,
    { links }: Offer,
    { recipient: address, list_name, sender_name }: SenderTrackingRow,
  ): Promise<Outcome> {
    const { network, tracesDir, browserPath } = this.runtime;
    switch (method) {
      case 'one_click':
        return oneClick(network, target, this.signal);
      case 'mailto':
        return sendMailto(network, this.account, target, address);
      case 'browser': {
        const tracePath = join(tracesDir, this.account.id, `${id}.zip`);
        const visit = { links, address, listNames: [list_name, sender_name], tracePath, browserPath };
        return unsubscribeInBrowser(network, { ...visit, signal: this.signal });
      }
    }
  }
}
