const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})\b/;
const IN_WORDS = /^(?:[a-z]{3,9}\.? \d\d?,?|\d\d? [a-z]{3,9}) \d{4}/i;

/** `Date` would take 30 February for a day in March. */
function dayOf(year = '', month = '', day = ''): string | undefined {
  const spelled = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(spelled).toJSON()?.startsWith(spelled) ? spelled : undefined;
}

/** A day that has one reading, as "2026-03-04". "3/14/2026" has one, and "3/4/2026" has two. */
export function parseDay(text: string): string | undefined {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return dayOf(...yearFirst.slice(1));
  const [, first, , second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    const [day, other] = new Set([dayOf(year, first, second), dayOf(year, second, first)].filter(Boolean));
    return other ? undefined : day;
  }
  const words = IN_WORDS.exec(text)?.[0];
  return words && new Date(`${words} UTC`).toJSON()?.slice(0, 10);
}
