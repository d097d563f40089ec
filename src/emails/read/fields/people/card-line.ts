import { isGivenName } from './given-names.js';
import { NAME, type Name, parseName } from './names.js';
import { namesRole } from './roles.js';

const LONGEST_ROLE = 80;
const MOST_ROLE_WORDS = 9;
const NAME_THEN_REST = new RegExp(
  String.raw`^(?:(?:Meet|About|MEET|ABOUT) )?(${NAME})(?:(?:,| ?[|–—:/•·]| -|-(?= )) ?(.+)| ?\((.+)\)| (\p{L}.*))?$`,
  'u',
);
const DEGREES = /^(?:[A-Z][A-Za-z]{0,2}[A-Z.](?:, ?| |$)){1,6}$/;
/** A menu's or a button's words, which may have a job in them. */
const NO_ROLE =
  /^(?:our|meet|the|find|become|ask|contact|about|why|your|book|call|e-?mail|hire|for|unsere?|ihre?|nos|notre|votre) |[?!@:]|\d{3}|(?:&| and| und| et)$/i;
const GIVEN_UP = /^(?:(?:immediate )?past|former|retired|ehemalige[rs]?|ancien(?:ne)?|ex)[ -]/i;

/** A line that is a name, perhaps with a role beside it. */
export interface CardLine {
  name: Name;
  role: string | undefined;
}

/** The text as a job title, if that is all it is: no sentence, and no one's name. */
export function asRole(text = ''): string | undefined {
  if (text.length > LONGEST_ROLE) return undefined;
  const role = text
    .replace(/^(?:position|role|title|funktion|fonction|cargo|ruolo) ?: ?|^[\s(|,–—-]+|[\s|,.:–—-]+$/gi, '')
    .replace(/^([^(]*)\)$/, '$1');
  const words = role.split(' ');
  if (
    words.length > MOST_ROLE_WORDS ||
    !namesRole(role) ||
    NO_ROLE.test(role) ||
    GIVEN_UP.test(role) ||
    /\p{Ll}{4}\. \p{Lu}/u.test(role)
  )
    return undefined;
  const hasName = words.some(
    (word, index) =>
      isGivenName(word) &&
      !namesRole(word) &&
      (index === 0 || (/^\p{Lu}/u.test(word) && !/^(?:of|at|de|von|bei)$/.test(words[index - 1] ?? ''))),
  );
  return hasName ? undefined : role;
}

/** A name and a role in either order with nothing between them, as two inline elements give. */
function sideBySide(words: string[]): CardLine | undefined {
  for (let cut = Math.min(4, words.length - 1); cut > 0; cut--) {
    const [left, right] = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
    const leading = parseName(left);
    if (leading?.isEvident && /^\p{Lu}/u.test(right) && words.length - cut <= 5 && asRole(right))
      return { name: leading, role: asRole(right) };
  }
  for (let cut = 1; cut <= 4 && cut < words.length - 1; cut++) {
    const role = asRole(words.slice(0, cut).join(' '));
    const trailing = role
      ? parseName(
          words
            .slice(cut)
            .join(' ')
            .replace(/^[|–—-] /, ''),
        )
      : undefined;
    if (trailing?.isEvident) return { name: trailing, role };
  }
  return undefined;
}

export function cardOn(line: string): CardLine | undefined {
  if (line.length > 2 * LONGEST_ROLE || !/\p{Lu}/u.test(line)) return undefined;
  // Inline elements may even give "Ann BakerOwner".
  const text = line.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/u, (_, index: number) =>
    asRole(line.slice(index)) ? ', ' : '',
  );
  const [, written = '', apart, bracketed, glued] = NAME_THEN_REST.exec(text) ?? [];
  const name = parseName(written);
  const role = asRole(
    apart ?? bracketed ?? (glued && namesRole(glued.split(' ', 1).join()) ? glued : undefined),
  );
  const isAllName = (apart ?? bracketed ?? glued) === undefined || DEGREES.test(apart ?? '');
  if (name && (role || isAllName)) return { name, role };
  const words = text.split(' ');
  return words.length <= MOST_ROLE_WORDS && namesRole(text) ? sideBySide(words) : undefined;
}
