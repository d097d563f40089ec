import { anyWord } from '../common/words.js';
import type { FieldSource, Line } from '../field-source.js';
import type { Mention } from './mention.js';
import { NAME, type Name, namesInList, parseName } from './names.js';
import { HEAD_ROLE, namesRole, RANK, rankOf, ROLE } from './roles.js';

const LONGEST_ROLE = 80;
const MOST_ROLE_WORDS = 9;
const NAME_THEN_REST = new RegExp(
  String.raw`^(?:(?:Meet|About|MEET|ABOUT) )?(${NAME})(?:(?:,| ?[|–—:/•·]| -|-(?= )) ?(.+)| ?\((.+)\)| (\p{L}.*))?$`,
  'u',
);
const ROLE_THEN_NAME = new RegExp(String.raw`^(.{2,50}?)(?:,| [|–—-])? (${NAME})$`, 'u');
const STARTS_WITH_ROLE = new RegExp(String.raw`^${ROLE}(?!\p{L})`, 'iu');
const ROLE_IN_STORY = new RegExp(
  String.raw`(?<!\p{L})(?:is|ist|est|è|es|é|as|als) (?:(?:an?|the|our|die|der|unsere?|l[ea]|notre|il|el|een|de) )?((?:\p{L}+ ){0,2}?${ROLE})(?!\p{L})`,
  'iu',
);
const TEAM_HEADING = anyWord(
  `\\p{L}*team staff our_people attorneys lawyers doctors dentists founders owners leadership board mitarbeiter ansprechpartner vorstand [eé]quipe equip[oa] zespół tým csapat\\p{L}* команда`,
);
/** A menu's or a button's words, which may have a job in them. */
const NO_ROLE =
  /^(?:our|meet|the|find|become|ask|contact|about|why|your|book|call|e-?mail|hire|for|unsere?|ihre?|nos|notre|votre) |[?!@]|\d{3}/i;
const PLURAL_HEADS = new RegExp(
  `^(?:(?:meet|our|the|die|les|nos|unsere) )*(${HEAD_ROLE})(?: (?:of|von|de) .{2,40})?$`,
  'iu',
);

/** The text as a job title, if that is all it is. */
function asRole(text: string | undefined): string | undefined {
  const role = text?.replace(/^[\s(|,–—-]+|[\s|,.:–—-]+$/g, '').replace(/^([^(]*)\)$/, '$1');
  if (!role || role.length > LONGEST_ROLE || role.split(' ').length > MOST_ROLE_WORDS) return undefined;
  return namesRole(role) && !NO_ROLE.test(role) && !/\p{Ll}{4}\. \p{Lu}/u.test(role) ? role : undefined;
}

/** A line that is a name, perhaps with a role beside it. */
function cardOn(text: string): { name: Name; role: string | undefined } | undefined {
  if (text.length > 2 * LONGEST_ROLE) return undefined;
  const [, written = '', apart, bracketed, glued] = NAME_THEN_REST.exec(text) ?? [];
  const name = parseName(written);
  const role = asRole(apart ?? bracketed ?? (glued && STARTS_WITH_ROLE.test(glued) ? glued : undefined));
  const isAllName =
    (apart ?? bracketed ?? glued) === undefined || /^(?:[A-Z][A-Za-z]{0,2}[A-Z.]+[, ]*)+$/.test(apart ?? '');
  if (name && (role || isAllName)) return { name, role };

  // Two inline elements may give "Ann Baker Owner" or "Ann BakerOwner".
  const words = text.replace(/(?<=\p{Ll}{3})(?=\p{Lu})/u, ' ').split(' ');
  for (const length of [2, 3, 4]) {
    const leading = words.length > length ? parseName(words.slice(0, length).join(' ')) : undefined;
    const rest = words.slice(length).join(' ');
    if (leading?.isEvident && words.length - length <= 4 && /^\p{Lu}/u.test(rest) && asRole(rest))
      return { name: leading, role: asRole(rest) };
  }
  for (let cut = 1; cut <= 4 && cut < words.length - 1; cut++) {
    const [before, trailing] = [
      asRole(words.slice(0, cut).join(' ')),
      parseName(
        words
          .slice(cut)
          .join(' ')
          .replace(/^[|–—-] /, ''),
      ),
    ];
    if (before && trailing?.isEvident && ROLE_THEN_NAME.test(text)) return { name: trailing, role: before };
  }
  return undefined;
}

/** The role that a short biography gives in its first sentence, as in "Ann is our head baker". */
function roleInStory({ first, last }: Name, story = ''): { role: string | undefined } | undefined {
  const [sentence = ''] = story.slice(0, 200).split(/(?<=\p{Ll}{3})\. /u);
  const opening = sentence.split(' ', 3);
  if (story.length < 50 || !opening.some((word) => word === first || word === last)) return undefined;
  return { role: ROLE_IN_STORY.exec(sentence)?.[1] };
}

/** Whether a word also stands in lower case on the page, which a name never does. */
function hasCommonWord({ name }: Name, text: string): boolean {
  return name.split(' ').some((word) => word.length > 3 && text.includes(` ${word.toLowerCase()} `));
}

/** People whose name heads a block, as on a team page. */
export function* peopleOnCards({ lines, text: whole, page }: FieldSource): Generator<Mention> {
  const cards = lines.map(({ text }) => cardOn(text));
  const isBare = (index: number): boolean => !!cards[index] && !cards[index].role;
  const roleOn = (index: number): string | undefined =>
    cards[index] ? undefined : asRole(lines[index]?.text);
  const isTeamPage = TEAM_HEADING.test(page.url.replace(/^.*?\/\/[^/]*/, ''));
  let lastOfTeam = -Infinity;
  let takenRole = -1;

  for (const [index, line] of lines.entries()) {
    const card = cards[index];
    if (!card) {
      if (line.text.length < 45 && TEAM_HEADING.test(line.text) && line.start > 0) lastOfTeam = index;
      yield* headsUnder(line, lines[index + 1], cards[index + 1] !== undefined);
      continue;
    }
    const { name } = card;
    // A role above the name is its own, unless the card before has taken it.
    const above = takenRole !== index - 1 && !isBare(index - 2) ? roleOn(index - 1) : undefined;
    const isBelowNext =
      lines[index + 1]?.text.endsWith(':') ||
      (above !== undefined && isBare(index + 2) && takenRole < index - 4);
    const below = isBelowNext ? undefined : roleOn(index + 1);
    const story = roleInStory(name, lines[index + 1]?.text);
    const role =
      card.role ??
      below ??
      (takenRole === index - 1 ? undefined : (above ?? (isBelowNext ? roleOn(index - 1) : undefined))) ??
      story?.role;
    if (!card.role && below) takenRole = index + 1;

    const isInTeam = index - lastOfTeam <= (isTeamPage ? 8 : 4);
    const isNamed =
      name.isEvident ||
      (!name.last && !!role) ||
      (!!role &&
        role.split(' ').length <= 5 &&
        (isInTeam || rankOf(role) === RANK.head) &&
        !hasCommonWord(name, whole));
    const isOwn = !!role || !!story || (isInTeam && !!name.last) || (name.hasTitle && !!name.first);
    if (!isNamed || !isOwn) continue;
    lastOfTeam = index;
    const snippet = [line.text, card.role ? '' : (role ?? '')].join(' ').trim();
    yield { name, role, rank: role ? rankOf(role) : RANK.staff, offset: line.start, snippet, isCard: true };
  }
}

/** A couple under a heading such as "Our founders". */
function* headsUnder(heading: Line, line: Line | undefined, isCard: boolean): Generator<Mention> {
  const role =
    line &&
    line.text.length < 60 &&
    (!isCard || /^(?:meet|our|the) /i.test(heading.text)) &&
    PLURAL_HEADS.exec(heading.text)?.[1];
  if (!role) return;
  for (const name of namesInList(line.text)) {
    if (name.isEvident)
      yield {
        name,
        role: role.replace(/s$/, ''),
        rank: RANK.head,
        offset: line.start,
        snippet: `${heading.text} ${line.text}`,
      };
  }
}
