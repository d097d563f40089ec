import { isUndisclosed } from './money.js';

const YEAR =
  /^(?:\$[\d,.]+ )?(?:(?:in|since|est\.?|circa) )?(?:[a-z]{3,9}\.?,? (?:\d{1,2},? )?|\d{1,2}\/(?:\d{1,2}\/)?)?(1[7-9]\d\d|20\d\d)(?![,.]?\d|['’]?s\b)/i;

/** A year. An amount of money beside the label is not one, whatever its digits. */
export function parseYear(text: string): number | null | undefined {
  if (isUndisclosed(text)) return null;
  const year = YEAR.exec(text)?.[1];
  return year === undefined ? undefined : Number(year);
}

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_WORD = new RegExp(String.raw`\b(?:${NUMBER_WORDS.join('|')})\b`, 'gi');
const KIND = String.raw`(?:[fp](?:\/?te?s?)?|(?:full|part)(?:[- ]?time(?:rs?)?)?|(?:sub-?|independent )?contractors?|seasonal|managers?)\b`;
const COUNT_THEN_KIND = new RegExp(String.raw`(?<![\d-])(\d{1,4}) ?-? ?${KIND}`, 'gi');
const KIND_THEN_COUNT = new RegExp(String.raw`\b${KIND}[:\s-]*(\d{1,4})\b`, 'gi');
const BRACKETED_KIND = new RegExp(String.raw`\((${KIND})\)`, 'gi');
const STARTS_WITH_KIND = new RegExp(`^${KIND}`, 'i');

function sum(text: string, parts: RegExp): number {
  return [...text.matchAll(parts)].reduce((total, [, count]) => total + Number(count), 0);
}

const RANGE = /(\d+) ?(?:[-–]|to) ?(\d+)/g;
const COUNT_THEN_ROLE = /^(\d{1,4}) ?-? ?(?!employee|total|staff|people|of\b|are\b|year|hour|hr|day)[a-z]/i;

/** "8 - 2 FT, 6 PT" falls, so it is a total and its parts. */
function hasRange(text: string): boolean {
  return [...text.matchAll(RANGE)].some(([, from, to]) => Number(to) > Number(from));
}

/** The counts of a list such as "4 techs, 2 office". */
function countsByRole(text: string): number[] {
  const parts = text.split(/ ?(?:[,;&+\n]|\band\b|\bplus\b) ?/i).filter(Boolean);
  const counts = parts.map((part) => Number(COUNT_THEN_ROLE.exec(part)?.[1]));
  return counts.some(Number.isNaN) || parts.some((part) => /\d\D+\d/.test(part)) ? [] : counts;
}

/** A head count: "7 (1 Full-time, 6 Contractors)" states its total, "3 FT, 2 PT" has to be added up. */
export function parseEmployees(field: string): number | null | undefined {
  if (/^(none|no employees)\b/i.test(field)) return 0;
  if (isUndisclosed(field)) return null;
  const text = field
    .replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1))
    .replace(/^(~|approx\S*|about) ?|\b(W-?2|1099)s?\b ?/gi, '')
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(BRACKETED_KIND, '$1');
  if (STARTS_WITH_KIND.test(text)) return (!hasRange(text) && sum(text, KIND_THEN_COUNT)) || undefined;
  const [, count, rest = ''] = /^(\d{1,5})(?![.\d]| ?\/ ?\d)(.*)/s.exec(text) ?? [];
  const parts = text.replace(/\([^)]*\)|\n.{15,}/g, '');
  // Sellers differ on whether owners count.
  if (count === undefined || /^ owners?\b.*\d/i.test(rest)) return undefined;
  const isFirstPart = STARTS_WITH_KIND.test(rest.replace(/^ ?-? ?/, ''));
  if (hasRange(isFirstPart ? parts : (/^\d+\D{1,4}\d+/.exec(text)?.[0] ?? ''))) return undefined;
  const roles = /owner/i.test(parts) ? [] : countsByRole(parts);
  if (roles.length > 1) return roles.reduce((total, part) => total + part);
  return (isFirstPart && sum(parts, COUNT_THEN_KIND)) || Number(count);
}
