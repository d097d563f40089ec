import { stanceOf } from './stance.js';

/** A signal's value, and the seller's words that gave it. */
export interface Finding<Value extends string = string> {
  value: Value;
  quote: string;
}

export interface SignalRule<Value extends string> {
  value: Value;
  /** Needs the `g` flag. */
  pattern: RegExp;
  /** The value when the words are denied. Without one, a denial says nothing. */
  denied?: Value;
  /** The words are an offer, and count even with a "could" or an "if". */
  isOffer?: boolean;
}

/** How far from a match its sentence is read and quoted. */
const REACH = 110;
const SENTENCE_END = /(?!\? No\b[.!]? *$)[.!?](?= +[A-Z"“]| *$)|[•|]/;

interface Setting {
  line: string;
  before: string;
  after: string;
}

function settingOf(text: string, start: number, end: number): Setting {
  const lineStart = text.lastIndexOf('\n', start) + 1;
  const from = Math.max(lineStart, start - REACH);
  // The match's first letter shows whether a full stop before it ends a sentence.
  const lead =
    text
      .slice(from, start + 1)
      .split(SENTENCE_END)
      .at(-1)
      ?.slice(0, -1) ?? '';
  const tail =
    text
      .slice(end, end + REACH)
      .split('\n', 1)[0]
      ?.split(SENTENCE_END, 1)[0] ?? '';
  return {
    line: text.slice(lineStart, lineStart + 50),
    before: lead.length === REACH ? lead.replace(/^\S*/, '') : lead,
    after: tail.length === REACH ? tail.replace(/\S*$/, '') : tail,
  };
}

/** The first rule that the text states or denies. So a rule list puts the specific, and the bad news, first. */
export function detect<Value extends string>(
  text: string,
  rules: readonly SignalRule<Value>[],
): Finding<Value> | null {
  let denial: Finding<Value> | null = null;
  for (const { value, pattern, denied, isOffer } of rules) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { line, before, after } = settingOf(text, match.index, pattern.lastIndex);
      const quote = `${before}${match[0]}${after}`.replace(/^[\s*-]+/, '').trim();
      const stance = stanceOf(line, before, after);
      if (stance === 'denied' && denied) denial ??= { value: denied, quote };
      const isStated = stance === 'stated' || (stance === 'imagined' && isOffer);
      // A denial outweighs a claim of the very thing that it denies.
      if (isStated) return denial && denied === denial.value ? denial : { value, quote };
    }
  }
  return denial;
}
