import type { Listing } from '../listing.js';
import { DEAL } from './deal.js';
import type { Finding } from './detect.js';
import { OPERATIONS } from './operations.js';
import { RISKS } from './risks.js';

export const SIGNALS = { ...OPERATIONS, ...DEAL, ...RISKS };

export type SignalName = keyof typeof SIGNALS;
export const SIGNAL_NAMES = Object.keys(SIGNALS) as SignalName[];

/** Null where the listing is silent. */
export type Signals = Record<SignalName, Finding | null>;

export type Wording = Pick<Listing, 'title' | 'description_text' | 'reason_for_selling'>;

export function forEachSignal<Value>(valueOf: (name: SignalName) => Value): Record<SignalName, Value> {
  return Object.fromEntries(SIGNAL_NAMES.map((name) => [name, valueOf(name)])) as Record<SignalName, Value>;
}

/** What the seller's words claim. `year` is when they were read. */
export function readSignals({ title, description_text, reason_for_selling }: Wording, year: number): Signals {
  const claims = {
    text: `${title ?? ''}\n${description_text ?? ''}`,
    reason: reason_for_selling ?? '',
    year,
  };
  return forEachSignal((name) => SIGNALS[name].read(claims));
}
