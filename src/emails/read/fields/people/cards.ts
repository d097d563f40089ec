import { anyWord } from '../common/words.js';
import type { FieldSource, Line } from '../field-source.js';
import { asRole, cardOn } from './card-line.js';
import type { Mention } from './mention.js';
import { hasCommonWord, type Name, namesInList } from './names.js';
import { HEAD_ROLE, namesRole, RANK, rankOf } from './roles.js';

const MOST_TURNS = 30;
const AFTER_VERB =
  / (?:is|ist|est|è|es|é|as|als) (?:(?:an?|the|our|die|der|unsere?|l[ea]|notre|il|el|een|de) )?([^,.]{3,60})/u;
const TEAM_HEADING = anyWord(
  `\\p{L}*team staff our_people attorneys lawyers doctors dentists founders owners leadership board mitarbeiter ansprechpartner vorstand [eé]quipe equip[oa] zespół tým csapat\\p{L}* команда`,
);
const PLURAL_HEADS = new RegExp(
  `^(?:(?:meet|our|the|die|les|nos|unsere) )*(${HEAD_ROLE})(?: (?:of|von|de) .{2,40})?$`,
  'iu',
);

/** The role that a short biography gives in its first sentence, as in "Ann is our head baker". */
function roleInStory({ first, last }: Name, story = ''): { role: string | undefined } | undefined {
  const [sentence = ''] = story.slice(0, 200).split(/(?<=\p{Ll}{3})\. /u);
  const opening = sentence.split(' ', 3);
  if (story.length < 50 || !opening.some((word) => word === first || word === last)) return undefined;
  const words = AFTER_VERB.exec(sentence)?.[1]?.split(' ', 3) ?? [];
  return { role: words.slice(0, words.findIndex(namesRole) + 1).join(' ') || undefined };
}

/** People whose name heads a block, as on a team page. */
export function* peopleOnCards(source: FieldSource): Generator<Mention> {
  const { lines, page } = source;
  const cards = lines.map(({ text }) => cardOn(text));
  const isBare = (index: number): boolean => !!cards[index] && !cards[index].role;
  const roleOn = (index: number): string | undefined =>
    cards[index] ? undefined : asRole(lines[index]?.text);
  // Where names and roles take turns, each role is that of the name below it if a name comes last.
  const endsWithName = (index: number, turnsLeft = MOST_TURNS): boolean =>
    !roleOn(index + 1) || (turnsLeft > 0 && isBare(index + 2) && endsWithName(index + 2, turnsLeft - 1));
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
    const above = takenRole === index - 1 ? undefined : roleOn(index - 1);
    const rolesComeFirst =
      lines[index + 1]?.text.endsWith(':') || (above !== undefined && endsWithName(index));
    const below = rolesComeFirst ? undefined : roleOn(index + 1);
    const story = roleInStory(name, lines[index + 1]?.text);
    const role = card.role ?? below ?? above ?? story?.role;
    if (!card.role && below) takenRole = index + 1;

    const isInTeam = index - lastOfTeam <= (isTeamPage ? 8 : 4);
    const isNamed =
      name.isEvident ||
      (!name.last && !!role) ||
      (!!role &&
        role.split(' ').length <= 5 &&
        (isInTeam || rankOf(role) === RANK.head) &&
        !hasCommonWord(name, source));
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
