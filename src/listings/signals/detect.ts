import { type Setting, stanceOf } from './grammar/stance.js';
import type { Statement } from './grammar/statements.js';
import { describesBuyer, subjectOf } from './grammar/subject.js';
import type { Finding, Signal, SignalRule } from './signal.js';

/** How far from a match its sentence is read, and quoted. */
const REACH = 200;
const QUOTED = 110;
const CLAUSE_BREAK =
  /;|\b(?:but|however|although|though|while|whereas|because)\b|(?:, (?:and|so)|\bas) (?=(?:the|this|it|we|our) )/;

function settingOf({ words }: Statement, start: number, end: number): Setting {
  const lead = words.slice(Math.max(0, start - REACH), start);
  return {
    before: lead.endsWith('anything but ') ? lead : (lead.split(CLAUSE_BREAK).at(-1) ?? ''),
    after: words.slice(end, end + REACH),
  };
}

function quoteOf({ text }: Statement, start: number, end: number): string {
  const from = start > QUOTED ? text.indexOf(' ', start - QUOTED) + 1 : 0;
  const to = text.length > end + QUOTED ? text.lastIndexOf(' ', end + QUOTED) : text.length;
  return text.slice(Math.min(from, start), Math.max(to, end));
}

/** What one rule finds in one statement: claims about this business, and denials. */
function* findings(
  statement: Statement,
  rule: SignalRule<string>,
  { notAbout }: Signal,
  year: number,
): Generator<Finding & { isDenial: boolean }> {
  const { pattern } = rule;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(statement.words); match; match = pattern.exec(statement.words)) {
    const [start, end] = [match.index, pattern.lastIndex];
    const setting = settingOf(statement, start, end);
    const stance = stanceOf(setting, match[0], statement.section);
    const quote = quoteOf(statement, start, end);
    if (stance === 'denial' && rule.denied) yield { value: rule.denied, quote, isDenial: true };
    if (stance !== 'fact' && !(stance === 'possibility' && rule.isOffer)) continue;
    if (notAbout && subjectOf(statement, setting.before + match[0]) === notAbout) continue;
    if (notAbout === 'buyer' && describesBuyer(setting.before)) continue;
    const value = typeof rule.value === 'string' ? rule.value : rule.value(match.groups ?? {}, year);
    if (value) yield { value, quote, isDenial: false };
  }
}

/** The value of the first rule that the statements claim, or else of the first that they deny. */
export function detect(statements: readonly Statement[], signal: Signal, year: number): Finding | null {
  const relevant = statements.filter(
    ({ words, section }) => (section && section === signal.section) || signal.cue.test(words),
  );
  let denial: Finding | null = null;
  for (const rule of signal.rules) {
    let claim: Finding | undefined;
    for (const statement of relevant) {
      if (statement.words.search(rule.pattern) < 0 || rule.when?.(statement) === false) continue;
      for (const { value, quote, isDenial } of findings(statement, rule, signal, year)) {
        if (isDenial) denial ??= { value, quote };
        else claim ??= { value, quote };
      }
    }
    // A denial outweighs a claim of the very thing that it denies.
    if (claim) return denial && rule.denied === denial.value ? denial : claim;
  }
  return denial;
}
