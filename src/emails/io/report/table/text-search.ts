import type { TableRow } from './table-row.js';

const PHONE_OR_WORD = /(?<!\S)\(?\+?\d[\d\s()./-]{4,}\d(?!\S)|\S+/g;
/** Before these come the country's code or a trunk prefix, which each country types in its own way. */
const TELLING_DIGITS = 9;
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** Text without case, accents and apostrophes, and with one kind of dash. */
function folded(text: string): string {
  const lower = text.toLowerCase().replace(/['`´ʼ‘’]/g, '');
  if (!/[^ -~]/.test(lower)) return lower;
  return lower
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** All that a search looks at in a row. */
export function searchText(row: TableRow): string {
  const { name, website, status, reason, place, own, rejected, others, socials } = row;
  const { found = [], people = [], phones = [] } = row;
  const numbers = [...phones, ...people.flatMap(({ phone }) => phone ?? [])];
  const parts = [
    ...[name, website, status, reason, place, own, rejected, others, socials],
    found.map(({ email }) => email),
    people.flatMap((person) => [person.name, person.role, person.email]),
    numbers.map((phone) => phone.replace(/[^\d+]/g, '')),
  ];
  return folded(parts.flat().filter(Boolean).join(' '));
}

/** Tests a row's `searchText` for every word of a query. A phone number matches however it is written. */
export function textMatcher(query: string): (text: string) => boolean {
  const terms = (folded(query).match(PHONE_OR_WORD) ?? []).map((term) => ({
    words: term.split(/\s+/),
    digits: /^[\d\s()+./-]{6,}$/.test(term) && term.replace(/\(0\)|\D/g, '').replace(/^0+/, ''),
  }));
  return (text) =>
    terms.every(
      ({ words, digits }) =>
        words.every((word) => text.includes(word)) ||
        (digits && digits.length > 3 && text.includes(digits.slice(-TELLING_DIGITS))),
    );
}
