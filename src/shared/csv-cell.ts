const FORMULA_START = /^\s*[=+\-@]/;
const NUMBER = /^[+-](?:\d[\d.,]*|[.,]\d+)(?:e[+-]?\d+)?%?$/i;
const PHONE = /^\+ ?[\d(][\d\s()./\u2010-\u2015-]{5,30}(?:(?:x|ext\.?) ?\d{1,6})?$/i;
const NEEDS_QUOTES = /[",;|\t\r\n]|^\s|\s$/;

function isHarmless(text: string): boolean {
  const bare = text.trim();
  return NUMBER.test(bare) || bare.split(', ').every((part) => PHONE.test(part));
}

/** Puts `'` before text that a spreadsheet would run as a formula. Numbers and phone numbers stay as they are. */
export function guardFormula(text: string): string {
  return FORMULA_START.test(text) && !isHarmless(text) ? `'${text}` : text;
}

/** Text as one CSV cell: guarded, and quoted if it holds any usual separator. */
export function csvCell(text: string): string {
  const guarded = guardFormula(text);
  return NEEDS_QUOTES.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}
