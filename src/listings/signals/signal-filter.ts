import { folded } from '../typed-text.js';
import { SIGNAL_NAMES, type SignalName, SIGNALS } from './signals.js';

/** A listing passes with any of the values. */
export interface SignalFilter {
  name: SignalName;
  values: string[];
}

const valuesOf = (name: SignalName): string[] => Object.keys(SIGNALS[name].grades);

/** Reads "growth=growing,stable", or a value that only one signal has, such as "retirement". A string is the fault. */
export function parseSignalFilter(text: string): SignalFilter | string {
  const [, typedName, list = ''] = /^(?:([^=:]*)[=:])?(.*)$/s.exec(text) ?? [];
  const typed = list.split(',').map(folded);
  const names = SIGNAL_NAMES.filter((name) => folded(name) === folded(typedName ?? list));
  const spelled = (name: SignalName): string[] =>
    typed.flatMap((word) => valuesOf(name).find((value) => `${folded(value)} `.startsWith(`${word} `)) ?? []);
  const [name, rival] = (typedName === undefined ? SIGNAL_NAMES : names).filter(
    (each) => spelled(each).length === typed.length,
  );
  if (name && !rival) return { name, values: spelled(name) };
  if (names[0]) return `write ${names[0]}= and any of ${valuesOf(names[0]).join(', ')}`;
  return `write a signal and its value, such as growth=growing. The signals are ${SIGNAL_NAMES.join(', ')}`;
}
