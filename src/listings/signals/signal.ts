import { detect, type Finding, type SignalRule } from './detect.js';

/** What a signal is read from. */
export interface Claims {
  /** The title and the description. */
  text: string;
  /** The field "Reason for Selling". */
  reason: string;
  /** When the listing was seen. */
  year: number;
}

interface Definition<Value extends string> {
  /** Its weight in the score, unless a weights file says otherwise. */
  weight: number;
  /** The part of that weight that each value earns. Silence earns less than good news, and more than bad. */
  grades: Record<Value | 'silent', number>;
  /** Tried on the text, in order. */
  rules: SignalRule<NoInfer<Value>>[];
  /** Evidence that outweighs the rules. */
  firstly?: (claims: Claims) => Finding<NoInfer<Value>> | null;
}

export interface Signal {
  weight: number;
  grades: Record<string, number>;
  read(claims: Claims): Finding | null;
}

/** All that is known of one signal. The score, the weights file, the store and the reports follow from it. */
export function signal<Value extends string>({ weight, grades, rules, firstly }: Definition<Value>): Signal {
  return { weight, grades, read: (claims) => firstly?.(claims) ?? detect(claims.text, rules) };
}
