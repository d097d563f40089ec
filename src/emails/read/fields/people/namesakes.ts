import { textOf } from '../../html/page.js';
import { anyWord, fold, plainText } from '../common/words.js';
import { localPartOf } from '../emails/address.js';
import type { FieldSource } from '../field-source.js';
import { copyrightHolders } from '../site-name/wording.js';
import { cardOn } from './card-line.js';
import { spellsFullName, spellsPartOfName, usualMailboxes } from './mailboxes.js';
import type { Mention } from './mention.js';
import { hasCommonWord, type Name, parseName } from './names.js';
import { RANK, rankOf } from './roles.js';

const MOST_PAIRS = 5000;
const MOST_MAILBOXES = 30;
/** These are named in someone's honour, or after a saint. */
const MEMORIAL = anyWord(
  `\\p{L}*schule school gymnasium college foundation stiftung fondation museum mus[ée]e library church kirche hotel hostel ristorante restaurant pizzeria villa casa club society memorial park hall saint santa san st lycée école istituto colegio`,
);

/** Given names that start a brand as often as a person's name. */
const ALSO_A_THING =
  /^(?:amber|angel|april|aurora|beat|crystal|dawn|grace|hazel|heather|holly|iris|jade|lily|max|maya|penny|rosa|rose|ruby|sandy|victoria|viola)$/i;

/** Each run of two or three words that reads as a name. */
function* namesAmong(text: string): Generator<Name> {
  const words = text.split(/ |(?=[,|:!])/);
  for (const index of words.keys()) {
    const found = [3, 2]
      .map((length) => parseName(words.slice(index, index + length).join(' ')))
      .filter((name) => name?.last && name.first);
    // A third word is a part of the name only after a second given name or an initial.
    const name = found.find(
      (each) => !/^\p{Lu}\S* /u.test(each?.last ?? '') && !/ \p{L} /u.test(each?.name ?? ''),
    );
    if (name) yield name;
  }
}

/** The person whom the business is named after, where the domain bears that name too or the title gives a trade. */
export function* namesakes({ page, text, view }: FieldSource): Generator<Mention> {
  const [title = ''] = page
    .elements('title')
    .slice(0, 1)
    .map((each) => plainText(textOf(each, 300), 200));
  // A sole trader's title is a card: "Ann Baker - Florist".
  const card = cardOn(title);
  if (
    card?.role &&
    card.name.isEvident &&
    card.name.last &&
    !ALSO_A_THING.test(card.name.first ?? '') &&
    new URL(page.url).pathname === '/'
  )
    yield { ...card, rank: Math.min(RANK.named, rankOf(card.role)), snippet: title };
  const host = fold(view.business.hosts.join(' ')).replace(/([aou])e/g, '$1');
  for (const snippet of [title, ...copyrightHolders(text)]) {
    if (MEMORIAL.test(snippet)) continue;
    for (const name of namesAmong(snippet)) {
      const last = fold(name.last ?? '').replace(/([aou])e/g, '$1');
      if (name.isEvident && !ALSO_A_THING.test(name.first ?? '') && last.length > 2 && host.includes(last))
        yield { name, rank: RANK.named, snippet };
    }
  }
}

const isJustTheName = (address: string, name: Name): boolean =>
  usualMailboxes(name).includes(localPartOf(address));

const CAPITALISED_PAIR = /(?<!\p{L})(?=(\p{Lu}[\p{L}-]+ (?:\p{Lu}\. |\(\p{L}+\) )?\p{Lu}[\p{L}-]{2,}))/gu;

/** People whose name is both in the text and in one of the business's addresses. */
export function* mailboxOwners(source: FieldSource): Generator<Mention> {
  const { text, emails, view } = source;
  const mailboxes = emails.slice(0, MOST_MAILBOXES).map(({ email }) => email);
  if (mailboxes.length === 0) return;
  const locals = mailboxes.map((email) => fold(localPartOf(email))).join(' ');
  const host = fold(view.business.hosts.join(' '));
  let pairsLeft = MOST_PAIRS;
  for (const { 1: pair = '', index } of text.matchAll(CAPITALISED_PAIR)) {
    if (pairsLeft-- === 0) return;
    const words = pair.split(' ').map(fold);
    const name =
      words.some((word) => word.length > 2 && locals.includes(word)) &&
      parseName(pair.replace(/\(.*\) /, ''));
    if (!name) continue;
    const isEvident = name.isEvident && !ALSO_A_THING.test(name.first ?? '');
    // A business spells its own name in a mailbox too, so an unknown name must not be the domain's.
    const isBusiness = host.includes(words[0] ?? '') || hasCommonWord(name, source);
    const email = mailboxes.find((each) =>
      spellsFullName(each, name)
        ? isEvident || (!isBusiness && isJustTheName(each, name))
        : isEvident && spellsPartOfName(each, name),
    );
    if (email) yield { name, rank: RANK.staff, offset: index, snippet: `${pair} ${email}` };
  }
}
