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
const ODD_INSIDE = /\p{L}[‚“”„«»€£°©®™\xa0]\p{L}|\p{Ll}(?![A-Z])\p{Lu}/u;
const MAX_WORDS = 2000;

function fits(word: string, alphabet: string): boolean {
  const letters = [...word.replace(SIGNS, '')];
  return letters.every((letter) => alphabet.includes(letter) || alphabet.includes(letter.toLowerCase()));
}

function latinPage(words: Buffer): string {
  const scored = LATIN_PAGES.map(([page, alphabets]) => {
    const read = iconv.decode(words, page).split(' ');
    return {
      page,
      fit: read.filter((word) => !ODD_INSIDE.test(word) && alphabets.some((one) => fits(word, one))).length,
    };
  });
  return scored.reduce((best, next) => (next.fit > best.fit ? next : best)).page;
}

/**
 * The likeliest legacy encoding of text that is not Unicode. A list is mostly URLs and English headers, which
 * make chardet say windows-1252 for every language, so only the words with other bytes are judged.
 */
export function guessCodePage(sample: Buffer): string {
  const all = sample.toString('latin1').match(/[@-\xff]+/g) ?? [];
  const text = all
    .filter((word) => /[\x80-\xff]/.test(word))
    .slice(0, MAX_WORDS)
    .join(' ');
  const words = Buffer.from(text, 'latin1');
  const inLongRuns = text.match(/[\x80-\xff]{4,}/g)?.join('').length ?? 0;
  if (inLongRuns * 3 < text.length) return latinPage(words);
  const match = chardet
    .analyse(words)
    .find(
      ({ name }) =>
        !/^(?:UTF|ISO-2022|ISO-8859-[129]$|windows-125[0247])/.test(name) && iconv.encodingExists(name),
    );
  return match?.name.replace('ISO-8859-7', 'windows-1253') ?? latinPage(words);
}
