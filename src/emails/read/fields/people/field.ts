import { z } from 'zod';
import type { EmailDetail } from '../../../result/email-detail.js';
import { statedCountry } from '../common/country.js';
import { plainText } from '../common/words.js';
import type { FieldSource } from '../field-source.js';
import type { Field } from '../field.js';
import { cleanPhone } from '../phones/phone-number.js';
import { addressOf, isSuppressed } from './addresses.js';
import { peopleOnCards } from './cards.js';
import { declaredPeople } from './declared-people.js';
import { labelledPeople } from './labelled-people.js';
import { peopleInLetterheads } from './letterheads.js';
import { mailboxOwners, namesakes } from './namesakes.js';
import { Outsiders } from './outsiders.js';
import { distinctPeople, type Person, type StoredPerson, storedPersonSchema } from './person.js';
import { RANK } from './roles.js';
import { peopleInSentences } from './sentences.js';
import { tieContacts } from './ties.js';

/** The ways in which a page names people, the surest first. */
const READERS = [
  declaredPeople,
  labelledPeople,
  peopleOnCards,
  peopleInSentences,
  peopleInLetterheads,
  namesakes,
  mailboxOwners,
];
const MOST_PER_READER = 60;
const SNIPPET_LENGTH = 160;

function readPeople(source: FieldSource): StoredPerson[] {
  const outsiders = new Outsiders(source);
  const mentions = READERS.flatMap((read) => [...read(source)].slice(0, MOST_PER_READER)).filter(
    (mention) => !outsiders.includes(mention),
  );
  return distinctPeople(
    tieContacts(mentions, source).map(
      ({ name: { name, first, last }, role, rank, email, phone, snippet }) => ({
        name,
        first,
        last,
        role: role ?? null,
        rank,
        email: email ?? null,
        phone: (phone && cleanPhone(phone, statedCountry(source))) ?? null,
        url: source.page.url,
        snippet: plainText(snippet, SNIPPET_LENGTH),
      }),
    ),
  );
}

function shownPeople(
  people: readonly StoredPerson[],
  emails: readonly EmailDetail[],
  most = people.length,
): Person[] {
  const hasFullName = people.some(({ first, last }) => first && last);
  return (
    people
      .slice(0, hasFullName ? most : undefined)
      .map((person) => ({ person, email: addressOf(person, { people, emails }) }))
      // A lone "Ann" with no standing and no address is too little to go on.
      .filter(({ person, email }) => hasFullName || email || person.rank === RANK.head)
      .map(({ person: { name, first, last, role, phone, url, snippet }, email }) => ({
        name,
        first_name: first,
        last_name: last,
        role,
        email,
        phone,
        url,
        snippet,
      }))
  );
}

const ofFirst = (key: keyof Person) => (people: StoredPerson[], emails: readonly EmailDetail[]) =>
  shownPeople(people, emails, 1)[0]?.[key] ?? null;

/** The people whom the site names, the owner or head first. */
export const peopleField = {
  schema: z.array(storedPersonSchema).default([]),
  read: readPeople,
  merge: (earlier, later) => (later.length === 0 ? earlier : distinctPeople([...earlier, ...later])),
  withheld: (people, suppressed, emails) =>
    people
      .filter((person) => isSuppressed(person, { people, emails }, suppressed))
      .flatMap(({ name, phone }) => [name, phone ?? []].flat()),
  scrub(people, suppressed) {
    const kept = people.filter(({ name }) => suppressed.scrub(name) === name);
    // A snippet may name the suppressed colleague in a form that no search would find.
    return kept.map((person) => ({
      ...person,
      role: person.role && suppressed.scrub(person.role),
      phone: person.phone && suppressed.scrub(person.phone) === person.phone ? person.phone : null,
      url: suppressed.scrub(person.url),
      snippet: kept.length < people.length ? '' : suppressed.scrub(person.snippet),
    }));
  },
  profileColumns: {
    contact_name: ofFirst('name'),
    contact_first_name: ofFirst('first_name'),
    contact_last_name: ofFirst('last_name'),
    contact_role: ofFirst('role'),
    contact_email: ofFirst('email'),
    people: (people, emails) => shownPeople(people, emails),
  },
  jsonOnly: ['people'],
} satisfies Field<StoredPerson[]>;
