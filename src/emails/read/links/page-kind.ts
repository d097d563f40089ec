import { PAGE_KINDS } from './vocabulary.js';

const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** Lower-case words without accents, one space apart. */
export function toWords(text: string): string {
  if (/^[ -~]*$/.test(text))
    return text
      .toLowerCase()
      .replace(/[^a-z*]+/g, ' ')
      .trim();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('ı', 'i')
    .replace(/[^\p{L}*]+/gu, ' ')
    .trim();
}

function patternOf(phrase: string): string {
  const words = toWords(phrase);
  if (UNSPACED_SCRIPT.test(words)) return words;
  // Paths often glue a phrase's words together.
  const loose = words.replaceAll(' ', ' ?');
  if (phrase.trim().startsWith('=')) return `^ ${loose} $`;
  return words.endsWith('*') ? ` ${loose.slice(0, -1)}` : ` ${loose} `;
}

/** Alternatives grouped by their first letter, and those by their second: a word is tried against a few, not hundreds. */
function branching(patterns: string[], depth: number): string {
  if (depth === 0) return patterns.join('|');
  const byLetter = new Map<string, string[]>();
  for (const pattern of patterns) {
    const letter = /^[a-z]/.exec(pattern)?.[0] ?? '';
    byLetter.set(letter, [...(byLetter.get(letter) ?? []), pattern.slice(letter.length)]);
  }
  return [...byLetter]
    .map(([letter, rests]) => `${letter}(?:${branching(rests, letter ? depth - 1 : 0)})`)
    .join('|');
}

/** With the space that most phrases start with taken out in front, a text is tried only where a word starts. */
function anyOf(patterns: string[]): RegExp {
  const words = patterns.filter((pattern) => pattern.startsWith(' ')).map((pattern) => pattern.slice(1));
  const others = patterns.filter((pattern) => !pattern.startsWith(' '));
  return new RegExp([...(words.length > 0 ? [` (?:${branching(words, 2)})`] : []), ...others].join('|'));
}

const patterns = PAGE_KINDS.map((kind) => Object.values(kind).join(',').split(',').map(patternOf));
const KINDS = patterns.map(anyOf);
const ANY_KIND = anyOf(patterns.flat().map((pattern) => pattern.replace(/[$^]/g, '')));
const OTHER_SENSE =
  / contact ?(less|lens|ors? |grill|tracing|cleaner|adhesive|sports? |paper)| kontakt(los|lins)| (lenti|lentes|lentilles) (a|de) contac?t/;

/** The index in `PAGE_KINDS` of the first kind that these words name. */
export function pageKindOf(words: string): number | undefined {
  const padded = ` ${words} `;
  if (!ANY_KIND.test(padded) || OTHER_SENSE.test(padded)) return undefined;
  const kind = KINDS.findIndex((pattern) => pattern.test(padded));
  return kind === -1 ? undefined : kind;
}

/** A quick test on several names at once. False only if none of them names a kind. */
export function mayNameKind(words: string): boolean {
  return ANY_KIND.test(` ${words} `);
}

/** Whether a name is a page's and nothing more, as "Contact us" is and "Olt Dentists" is not. */
export function isPageName(name: string): boolean {
  const words = toWords(name);
  const parts = words.split(' ');
  if (parts.length > 2 || pageKindOf(words) === undefined) return false;
  const others = parts.filter((part) => pageKindOf(part) === undefined);
  return (
    others.length !== 1 || /^(?:.{1,2}|our|the|uns|nous|unser\w*|notre|page|form|info)$/.test(others.join(''))
  );
}
