import type { Section } from './grammar/sections.js';
import type { Statement } from './grammar/statements.js';
import type { Subject } from './grammar/subject.js';

/** A signal's value, and the seller's words that gave it. */
export interface Finding<Value extends string = string> {
  value: Value;
  quote: string;
}

export interface SignalRule<Value extends string> {
  /** Finds the words. Whether they are a fact about this business is judged apart, in `grammar/`. */
  pattern: RegExp;
  /** A function works it out from the pattern's named groups, and the year in which the listing was seen. */
  value: Value | ((groups: Partial<Record<string, string>>, year: number) => Value | undefined);
  /** The value when the words are denied. Without one, a denial says nothing. */
  denied?: Value;
  /** The words are an offer, and count even with a "could" or an "if". */
  isOffer?: boolean;
  /** Only statements that pass are read. */
  when?: (statement: Statement) => boolean;
}

/** All that is known of one signal. The score, the weights file, the filters and the reports follow from it. */
export interface Signal<Value extends string = string> {
  /** Its name for readers. */
  title: string;
  /** Its weight in the score, unless a weights file says otherwise. */
  weight: number;
  /** The part of that weight that each value earns. Silence earns less than good news, and more than bad. */
  grades: Record<Value | 'silent', number>;
  /** Words without which a statement is not read at all, which keeps a rescore quick. */
  cue: RegExp;
  /** Sections that are read whatever their words. */
  section?: Section;
  /** Of whom else sellers say the same words. A market grows too, and a buyer can be an owner-operator. */
  notAbout?: Exclude<Subject, 'business'>;
  /** The first that holds wins. So the specific, and the bad news, come first. */
  rules: SignalRule<NoInfer<Value>>[];
}

/** Checks that the rules give only values that have a grade. */
export function signal<Value extends string>(definition: Signal<Value>): Signal {
  return definition;
}
