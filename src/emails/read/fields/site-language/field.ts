import { z } from 'zod';
import { localeOf } from '../common/country.js';
import type { FieldSource } from '../field-source.js';
import type { Field } from '../field.js';

const SAMPLE_LENGTH = 5000;
const FEWEST_WORDS = 30;
const ENGLISH_WORD = /^(?:the|and|of|to|for|with|your?|our|we|is|are|us|all|from|about)$/;

/** Templates declare English, and many sites never change that. English text has these words in every line. */
function mayBeEnglish(text: string): boolean {
  const words =
    text
      .slice(0, SAMPLE_LENGTH)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return (
    words.length < FEWEST_WORDS || words.filter((word) => ENGLISH_WORD.test(word)).length >= words.length / 30
  );
}

function readLanguage(source: FieldSource): string | null {
  const language = localeOf(source)?.language;
  return language && (language !== 'en' || mayBeEnglish(source.text)) ? language : null;
}

/** The language that the site declares, as an ISO 639 code. */
export const siteLanguageField = {
  schema: z.string().nullable().default(null),
  read: readLanguage,
  merge: (earlier, later) => earlier ?? later,
  scrub: (language) => language,
  profileColumns: { site_language: (language) => language },
} satisfies Field<string | null>;
