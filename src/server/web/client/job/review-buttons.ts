import type { AddressActions } from '../../../../emails/io/report/table/evidence.js';
import { element } from '../../../../shared/page/element.js';
import { type Problem, toast } from '../parts.js';
import { call } from '../server-calls.js';

const ACTIONS = {
  choose: { label: 'Use this one', outcome: "is this row's address" },
  reject: { label: 'Reject', outcome: 'is left out of this list and its downloads' },
  restore: { label: 'Undo', outcome: 'is back' },
};

/** The buttons beside an address in a row's evidence. */
export function reviewButtons(
  jobPath: string,
  problem: Problem,
  refresh: () => Promise<void>,
): AddressActions {
  return (row, email) => {
    const button = (action: keyof typeof ACTIONS): HTMLElement => {
      const { label, outcome } = ACTIONS[action];
      const onclick = problem.handler(async () => {
        await call('POST', `${jobPath}/reviews`, { action, row: row.index + 1, email });
        await refresh();
        toast(`${email} ${outcome}.`);
      });
      return element('button', { onclick, 'aria-label': `${label}: ${email}` }, label);
    };
    if (row.rejected?.includes(email)) return [button('restore')];
    if (row.own?.includes(email)) return [button('reject')];
    return [row.found?.[0]?.email !== email && button('choose'), button('reject')];
  };
}
