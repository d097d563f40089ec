import type { Account } from '../accounts/account.js';
import { methodsOf } from '../methods/unsubscriber.js';
import { SKIP_REASONS } from '../policy/skip-reasons.js';
import type { Effects } from './effects.js';

/** Effects that only say what a scan would do: one line for each list, and for each sender left alone. */
export function dryRunEffects(account: Account, print: (line: string) => void, moveTo?: string): Effects {
  const said = new Set<string>();
  const sayOnce = (line: string): void => {
    if (!said.has(line)) print(line);
    said.add(line);
  };
  return {
    unsubscribe(list, offer) {
      const methods = methodsOf(offer, account).map(({ method }) => method.replace('_', '-'));
      print(`would unsubscribe  ${list.sender}  for ${list.recipient}, by ${methods.join(', else ')}`);
      return Promise.resolve({ ...list, id: list.list_key, created_at: Infinity, unsubscribed_at: null });
    },
    confirm(list) {
      sayOnce(`would confirm      ${list.sender}  for ${list.recipient}`);
      return Promise.resolve(list);
    },
    hold({ reason, sender, recipient }) {
      if (reason === 'review') sayOnce(`would ask you      ${sender}  for ${recipient}`);
      return Promise.resolve();
    },
    rename: () => Promise.resolve(),
    refreshOffer: () => Promise.resolve(),
    commit(emails, { folder }) {
      const late = moveTo ? emails.filter(({ awaits_move }) => awaits_move).length : 0;
      if (late > 0) print(`would move         ${late} from ${folder} to ${moveTo}`);
      for (const { sender, reason } of emails)
        if (reason) sayOnce(`would skip         ${sender || '(no sender)'}  ${SKIP_REASONS[reason]}`);
      return Promise.resolve();
    },
  };
}
