/** An `@` in a text, or what may stand for one. */
export interface Mark {
  start: number;
  /** As written. */
  sign: string;
}

const MAX_MARKS = 3000;

const AT_WORDS =
  'ät|arobase|arrobase|arroba|chiocciola|apenstaartje|apestaart|małpa|malpa|собака|собачка|snabel-?a|zavináč|zavinac|kukac|klammeraffe|miuku|アット(?:マーク)?';
export const DOT_WORDS =
  'd[o0]t|punkt|point|punto|ponto|punt|kropka|точка|tečka|pont|piste|prik|nokta|ドット';

const NAMED_SIGN = '(?:[a-z ]{1,15} )?(?:at|@)[ -]?(?:sign|symbol|mark|zeichen)(?: [a-z ]{1,15})?';
const BRACKETED = `[[({<«【]{1,2} ?[-_]?(?:@|[aа]tt?|a|et|en|chez|${NAMED_SIGN}|${AT_WORDS})[-_]? ?[\\])}>»】]{1,2}`;
const FENCED = `[-_*/|#=~+.'"]at[-_*/|#=~+.'"]|[★☆●■□◆◇▲△◎ⓐ©∂#]`;
// A bare "at" is a common word, so it counts only before something that starts like a domain.
const BARE = ` (?:${AT_WORDS}|at(?= [\\w-]{1,63}(?:\\.\\w| ?[[({<]| (?:\\.|${DOT_WORDS}) ))) `;
const MARK = new RegExp(`@(?![\\w-]{0,63}@)|${BRACKETED}|${FENCED}|${BARE}`, 'gi');

export function marksIn(text: string): Mark[] {
  const marks: Mark[] = [];
  for (const { 0: sign, index } of text.matchAll(MARK)) {
    // Rating stars and bullets would crowd out the rest.
    if (sign.length === 1 && sign !== '@' && !/^\w\W[\w-]+\.\w/.test(text.slice(index - 1, index + 66)))
      continue;
    if (marks.push({ start: index, sign }) === MAX_MARKS) break;
  }
  return marks;
}
