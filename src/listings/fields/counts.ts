import { isUndisclosed } from './money.js';

const YEAR =
  /^(?:\$[\d,.]+ )?(?:(?:in|since|est\.?|circa) )?(?:[a-z]{3,9}\.?,? (?:\d{1,2},? )?|\d{1,2}\/(?:\d{1,2}\/)?)?(1[7-9]\d\d|20\d\d)(?![,.]?\d)/i;

/** A year. An amount of money beside the label is not one, whatever its digits. */
export function parseYear(text: string): number | null | undefined {
  if (isUndisclosed(text)) return null;
  const year = YEAR.exec(text)?.[1];
  return year === undefined ? undefined : Number(year);
}

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_WORD = new RegExp(String.raw`\b(?:${NUMBER_WORDS.join('|')})\b`, 'gi');
const KIND = String.raw`(?:f\/?te?s?|p\/?te?s?|(?:full|part)[- ]?time(?:rs?)?|(?:sub-?|independent )?contractors?|seasonal|managers?)\b`;
const COUNT_THEN_KIND = new RegExp(String.raw`(?<![\d-])(\d{1,4}) ?-? ?${KIND}`, 'gi');
const KIND_THEN_COUNT = new RegExp(String.raw`\b${KIND}[:\s-]*(\d{1,4})\b`, 'gi');
const STARTS_WITH_KIND = new RegExp(`^${KIND}`, 'i');

function sum(text: string, parts: RegExp): number {
  return [...text.matchAll(parts)].reduce((total, [, count]) => total + Number(count), 0);
}

/** A head count: "7 (1 Full-time, 6 Contractors)" states its total, "3 FT, 2 PT" has to be added up. */
export function parseEmployees(field: string): number | null | undefined {
  if (/^(none|no employees)\b/i.test(field)) return 0;
  if (isUndisclosed(field)) return null;
  const text = field
    .replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1))
    .replace(/^(~|approx\S*|about) ?|\b(W-?2|1099)s?\b ?/gi, '')
    .replace(/(?<=\d),(?=\d{3})/g, '');
  if (STARTS_WITH_KIND.test(text)) return sum(text, KIND_THEN_COUNT) || undefined;
  const [, count, rest = ''] = /^(\d{1,5})(?![.\d])(.*)/s.exec(text) ?? [];
  if (count === undefined || /^ ?([-–]|to) ?\d+(?! ?[fp\d])/i.test(rest)) return undefined;
  const isFirstPart = STARTS_WITH_KIND.test(rest.replace(/^ ?-? ?/, ''));
  return (isFirstPart && sum(text.replace(/\([^)]*\)|\n.{15,}/g, ''), COUNT_THEN_KIND)) || Number(count);
}
