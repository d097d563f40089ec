import chardet from 'chardet';
import iconv from 'iconv-lite';

const WESTERN = ['äöüß', 'àâæçéèêëîïôœùûü', 'áéíóúüñªº¿¡', 'áâãàçéêíóôõúªº', 'àèéìòùíóúïüç·', 'åäöæøé'];
/** The accented letters of each language that a code page serves. Of equal fits, the first wins. */
const LATIN_PAGES: [page: string, alphabets: string[]][] = [
  ['windows-1252', WESTERN],
  ['windows-1254', ['çğıİöşüâîû']],
  ['windows-1250', ['ąćęłńóśźż', 'áčďéěíňóřšťúůýžäĺľôŕ', 'áéíóöőúüű', 'ăâîşţ', 'čćđšž', 'äöüß']],
  ['windows-1252', ['áðéíóúýþæö']],
  ['windows-1257', ['ąčęėįšųūž', 'āčēģīķļņšūž', 'äöõüšž']],
  ['macintosh', WESTERN],
  ['cp850', WESTERN],
];
const SIGNS = /[\0-\x7f\xa0‘’‚“”„«»–—…•€£°©®™´]/g;
/** A sign or a capital in the middle of a word is a letter read in the wrong code page. */
const ODD_INSIDE = /\p{L}[‚“”„«»€£°©®™\xa0]\p{L}|\p{Ll}(?![A-Z])\p{Lu}|\p{L}(?![A-Z])\p{Lu}\p{Ll}/u;
const OTHER_SCRIPT = /^(?:windows-125[1356]|ISO-8859-7|KOI8-R|Shift_JIS|EUC-|GB18030|Big5)/;
const MAX_WORDS = 2000;
const GOOD_FIT = 0.7;
/** chardet gives 10 to any encoding that the bytes do not rule out. */
const LEAST_CONFIDENCE = 11;

function fits(word: string, alphabet: string): boolean {
  const letters = [...word.replace(SIGNS, '')];
  return letters.every((letter) => alphabet.includes(letter) || alphabet.includes(letter.toLowerCase()));
}

/** The Latin code page under which most words are spelled in one alphabet, and the share of them that are. */
function bestLatinPage(words: Buffer): { page: string; fit: number } {
  const scored = LATIN_PAGES.map(([page, alphabets]) => {
    const read = iconv.decode(words, page).split(' ');
    const fitting = read.filter((word) => !ODD_INSIDE.test(word) && alphabets.some((one) => fits(word, one)));
    return { page, fit: fitting.length / read.length };
  });
  return scored.reduce((best, next) => (next.fit > best.fit ? next : best));
}

/**
 * The legacy encoding of text that is not Unicode, or undefined if it cannot be told. A list is mostly URLs and
 * English headers, which make chardet say windows-1252 for every language, so only words with other bytes are judged.
 */
export function guessCodePage(sample: Buffer): string | undefined {
  const all = sample.toString('latin1').match(/[@-\xff]{1,100}/g) ?? [];
  const text = all
    .filter((word) => /[\x80-\xff]/.test(word))
    .slice(0, MAX_WORDS)
    .join(' ');
  const words = Buffer.from(text, 'latin1');
  const latin = bestLatinPage(words);
  const isMostlyAscii = text.replace(/[^A-Za-z]/g, '').length * 2 > text.length;
  if (latin.fit >= GOOD_FIT || isMostlyAscii) return latin.page;
  const match = chardet.analyse(words).find(({ name }) => OTHER_SCRIPT.test(name));
  return match && match.confidence >= LEAST_CONFIDENCE
    ? match.name.replace('ISO-8859-7', 'windows-1253')
    : undefined;
}
