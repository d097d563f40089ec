import { methodsOf } from '../methods/unsubscriber.js';
import { SKIP_REASONS } from '../policy/skip-reasons.js';
import type { Effects } from './effects.js';

/** Effects that only say what a scan would do: one line for each list, and for each sender left alone. */
export function dryRunEffects(print: (line: string) => void): Effects {
  const said = new Set<string>();
  return {
    unsubscribe(list, offer) {
      const methods = methodsOf(offer).map(({ method }) => method.replace('_', '-'));
      print(`would unsubscribe  ${list.sender}  for ${list.recipient}, by ${methods.join(', else ')}`);
      return Promise.resolve({ ...list, id: list.list_key, created_at: Infinity, unsubscribed_at: null });
    },
    rename: () => Promise.resolve(),
    refreshOffer: () => Promise.resolve(),
    commit(emails) {
      for (const { sender, reason } of emails) {
        const line = reason && `would skip         ${sender || '(no sender)'}  ${SKIP_REASONS[reason]}`;
        if (!line || said.has(line)) continue;
        said.add(line);
        print(line);
      }
      return Promise.resolve();
    },
  };
}
