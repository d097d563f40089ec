import { textOf } from '../../html/page.js';
import { anyWord, fold, plainText } from '../common/words.js';
import type { FieldSource } from '../field-source.js';
import { copyrightHolders } from '../site-name/wording.js';
import { spellsFullName } from './mailboxes.js';
import type { Mention } from './mention.js';
import { type Name, parseName } from './names.js';
import { RANK } from './roles.js';

const MOST_WORDS = 20_000;
/** These are named in someone's honour, or after a saint. */
const MEMORIAL = anyWord(
  `\\p{L}*schule school gymnasium college foundation stiftung fondation museum mus[ée]e library church kirche hotel hostel ristorante restaurant pizzeria villa casa club society memorial park hall saint santa san st lycée école istituto colegio`,
);

/** Each run of two or three words that reads as a name. */
function* namesAmong(text: string): Generator<Name> {
  const words = text.split(/ |(?=[,|:!])/);
  for (const index of words.keys()) {
    const found = [3, 2]
      .map((length) => parseName(words.slice(index, index + length).join(' ')))
      .filter((name) => name?.last && name.first);
    // A third word is a part of the name only after a second given name or an initial.
    const name = found.find((each) => !/^\p{Lu}\S* /u.test(each?.last ?? ''));
    if (name) yield name;
  }
}

/** The person whom the business is named after, where the domain bears that name too. */
export function* namesakes({ page, text, view }: FieldSource): Generator<Mention> {
  const [title = ''] = page
    .elements('title')
    .slice(0, 1)
    .map((each) => plainText(textOf(each, 300), 200));
  const host = fold(view.business.hosts.join(' ')).replace(/([aou])e/g, '$1');
  for (const snippet of [title, ...copyrightHolders(text)]) {
    if (MEMORIAL.test(snippet)) continue;
    for (const name of namesAmong(snippet)) {
      const last = fold(name.last ?? '').replace(/([aou])e/g, '$1');
      if (name.isEvident && last.length > 2 && host.includes(last)) yield { name, rank: RANK.named, snippet };
    }
  }
}

/** People whose whole name is both in the text and in one of the business's addresses. */
export function* mailboxOwners({ text, emails }: FieldSource): Generator<Mention> {
  const mailboxes = emails.slice(0, 30).map(({ email }) => email);
  if (mailboxes.length === 0) return;
  const locals = mailboxes.map((email) => fold(email.slice(0, email.indexOf('@')))).join(' ');
  let wordsLeft = MOST_WORDS;
  for (const { 1: pair = '', 2: second = '', index } of text.matchAll(
    /(?<!\p{L})(?=(\p{Lu}[\p{L}-]+ (?:\p{Lu}\. )?(\p{Lu}[\p{L}-]{2,})))/gu,
  )) {
    if (wordsLeft-- === 0) return;
    const name = locals.includes(fold(second)) ? parseName(pair) : undefined;
    const email = name && mailboxes.find((each) => spellsFullName(each, name));
    // With an unknown given name, it takes a dot between the two: `sunnyside@` names no Sunny Side.
    if (name && email && (name.isEvident || /^\p{L}{3,}\.\p{L}{3,}@/u.test(email)))
      yield { name, rank: RANK.staff, offset: index, snippet: `${pair} ${email}` };
  }
}
