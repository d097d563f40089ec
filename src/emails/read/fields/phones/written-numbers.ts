import type { FieldSource } from '../field-source.js';
import { type Label, labelInMarkup, labelInText, labelOfColumn } from './labels.js';
import { digitsOf, isInternational } from './phone-number.js';

/** A number on a page, and how sure its place makes it that it is one to call. */
export interface Written {
  number: string;
  /** Where it stands in the visible text, unless only structured data has it. */
  offset?: number;
  /** Without a label, it is `alone` on its line or `in_text`. */
  standing: Label | 'alone' | 'in_text';
}

const MOST_RUNS = 100;
const LABEL_REACH = 40;
const DIGIT_RUN = /(?:\(?\+ ?\(?|\()?\d(?:[ ()./\u2010-\u2015-]{0,3}\d){6,40}/g;
const DATE_OR_HOURS =
  /^\d{1,2}([./-])\d{1,2}\1(?:19|20)\d\d(?!\d)|^(?:19|20)\d\d(?:[./-]\d\d?[./-]\d\d?(?!\d)| ?[-–/] ?20\d\d$)|^\d{1,2}[.:]\d\d ?[-–] ?\d{1,2}[.:]\d\d/;
/** As North America writes its numbers. */
export const THREE_THREE_FOUR =
  /^(?:1[ .-]?)?(?:\([2-9]\d\d\) ?-? ?|[2-9]\d\d ?[ .–-] ?)[2-9]\d\d ?[ .–-] ?\d{4}$/;
/** An area code with the prefix that a caller at home dials, or in brackets. */
const NATIONAL = /^(?:\(?0[1-9]|0 \d|\(\d{2,5}\)|8[ (-]+\d{3})/;
const CALLED_A_NUMBER = /(?:^|\s)(?:number|nummer|num[ée]ro|número|numer)(?: is| ist)?:?\s$/i;
/** Where one number ends and the next begins, given that no number is shorter than this. */
const NEXT_NUMBER =
  /^((?:\D*\d){9,}?)(?: ?\/ ?| [–-] | (?=\(|0\d|8 \d{3} |\d{3}[.-]\d{3}[.-]))((?:\D*\d){9,})$/;
const POSTCODE_FIRST = /^\d{5}(?:-\d{4})?(?: [–-])? (?=\(?\d{3}\D+\d{3}\D+\d{4}$)/;
const TRAILING_NUMBER = /(?<=^(?:1[ .-])?\(?\d{3}(?:\) ?|[.-])\d{3}[.-]\d{4}) .*/;

function* numbersIn(run: string, offset: number): Generator<{ number: string; offset: number }> {
  const skipped = POSTCODE_FIRST.exec(run)?.[0].length ?? 0;
  const [, first, rest] = NEXT_NUMBER.exec(run.slice(skipped)) ?? [];
  yield { number: first ?? run.slice(skipped).replace(TRAILING_NUMBER, ''), offset: offset + skipped };
  if (rest) yield* numbersIn(rest, offset + run.length - rest.length);
}

/** Two links side by side may have no space between their numbers. */
function partsOf({ view }: FieldSource, run: string, start: number): { run: string; start: number }[] {
  const cut = view.visible
    .runsIn(start, start + run.length)
    .map((each) => each.start - start)
    .find((at) => at > 0 && digitsOf(run.slice(0, at)).length >= 9 && digitsOf(run.slice(at)).length >= 9);
  if (cut === undefined) return [{ run, start }];
  const second = run.slice(cut).trimStart();
  return [
    { run: run.slice(0, cut).replace(/\D+$/, ''), start },
    { run: second, start: start + run.length - second.length },
  ];
}

function standingOf(
  { text, view }: FieldSource,
  number: string,
  offset: number,
): Written['standing'] | undefined {
  const before = text.slice(Math.max(0, offset - LABEL_REACH), offset);
  const after = text.slice(offset + number.length, offset + number.length + LABEL_REACH);
  const node = view.visible.nodeAt(offset);
  const label =
    (node && labelOfColumn(node)) ??
    labelInText(before, after) ??
    (node && !/\p{L}{3}[^\n]*$/u.test(before.slice(-8)) ? labelInMarkup(node) : undefined);
  if (label === 'other' && /^\(?\+/.test(number)) return 'phone';
  if (label) return label;
  if (/^\(?\+/.test(number)) return 'phone';
  if (/[\p{L}\d#=_/€$£.,-]$/u.test(before) || /^(?:[\p{L}@%_]|[.,/-]\w| ?[€$£])/u.test(after))
    return undefined;

  const isGrouped = /\d\D+\d/.test(number);
  const isShaped = THREE_THREE_FOUR.test(number) || NATIONAL.test(number) || isInternational(number);
  const isAlone =
    /(?:^|\n|[|•·/:,–-] ?|\d |@\S+ )$/.test(before) && /^ ?(?:$|\n|[|•·/,–(-]|[\d+]|\S+@)/.test(after);
  const length = digitsOf(number).length;
  if (
    isAlone &&
    (isShaped || (isGrouped && /^\d{2,5}(?: \d{2,5}){1,4}$/.test(number) && /(?:^|\n)$/.test(before))) &&
    length >= 8
  )
    return 'alone';
  return isShaped && (isGrouped || CALLED_A_NUMBER.test(before)) && length >= 9 ? 'in_text' : undefined;
}

/** What may be phone numbers in the visible text, in its order. */
export function writtenNumbers(source: FieldSource): Written[] {
  const found: Written[] = [];
  let runsLeft = MOST_RUNS;
  for (const { 0: whole, index } of source.text.matchAll(DIGIT_RUN)) {
    if (DATE_OR_HOURS.test(whole)) continue;
    if (runsLeft-- === 0) break;
    for (const { number, offset } of partsOf(source, whole, index).flatMap(({ run, start }) => [
      ...numbersIn(run, start),
    ])) {
      const last = found.at(-1);
      const gap =
        last?.offset === undefined ? '\n' : source.text.slice(last.offset + last.number.length, offset);
      const own = standingOf(source, number, offset);
      // One label may serve a list of numbers.
      const isListed =
        gap.length < 8 &&
        /^ ?(?:[,;/|–-]|or|oder|ou|o|y|e)? ?$/.test(gap) &&
        own !== 'fax' &&
        own !== 'other';
      const standing = isListed && last?.standing !== 'in_text' ? last?.standing : own;
      if (standing) found.push({ number, offset, standing });
    }
  }
  return found;
}
