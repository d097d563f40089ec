import { z } from 'zod';
import type { EmailDetail } from '../../../result/email-detail.js';
import { statedCountry } from '../common/country.js';
import { plainText } from '../common/words.js';
import { domainOf } from '../emails/address.js';
import { isFreeMail } from '../emails/rules/free-mail.js';
import type { FieldSource } from '../field-source.js';
import type { Field, Suppressed } from '../field.js';
import { cleanPhone } from '../phones/phone-number.js';
import { peopleOnCards } from './cards.js';
import { declaredPeople } from './declared-people.js';
import { labelledPeople } from './labelled-people.js';
import { spellsFullName, spellsPartOfName, usualMailboxes } from './mailboxes.js';
import { mailboxOwners, namesakes } from './namesakes.js';
import { Outsiders } from './outsiders.js';
import { distinctPeople, type Person, type StoredPerson, storedPersonSchema } from './person.js';
import { peopleInSentences } from './sentences.js';
import { tieContacts } from './ties.js';

/** The ways in which a page names people, the surest first. */
const READERS = [declaredPeople, labelledPeople, peopleOnCards, peopleInSentences, namesakes, mailboxOwners];
const MOST_PER_READER = 60;
const SNIPPET_LENGTH = 160;

type Emails = readonly EmailDetail[];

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

/** The one of the site's addresses that is this person's. A mailbox that fits two people is neither's. */
function addressOf(person: StoredPerson, people: readonly StoredPerson[], emails: Emails): string | null {
  const others = people.filter((other) => other !== person);
  const spelt = (spells: typeof spellsFullName) => (detail: EmailDetail) =>
    spells(detail.email, person) &&
    !others.some((other) => other.email === detail.email || spells(detail.email, other));
  const found =
    emails.find(
      ({ email, reasons }) =>
        email === person.email &&
        (!reasons.includes('general_inbox') ||
          spellsFullName(email, person) ||
          spellsPartOfName(email, person)),
    ) ??
    emails.find(spelt(spellsFullName)) ??
    emails
      .filter(({ email, reasons }) => !isFreeMail(domainOf(email)) && !reasons.includes('other_domain'))
      .find(spelt(spellsPartOfName));
  return found?.email ?? null;
}

function shown(person: StoredPerson, people: readonly StoredPerson[], emails: Emails): Person {
  const { name, first, last, role, phone, url, snippet } = person;
  return {
    name,
    first_name: first,
    last_name: last,
    role,
    email: addressOf(person, people, emails),
    phone,
    url,
    snippet,
  };
}

/** Also where the site names the person, and only the suppression list has the address. */
function isSuppressed(
  person: StoredPerson,
  people: readonly StoredPerson[],
  suppressed: Suppressed,
  emails: Emails,
): boolean {
  const domains = new Set([
    new URL(person.url).hostname.replace(/^www\./, ''),
    ...emails.map(({ email }) => domainOf(email)).filter((domain) => !isFreeMail(domain)),
  ]);
  const likely = [...domains].flatMap((domain) =>
    usualMailboxes(person).map((mailbox) => `${mailbox}@${domain}`),
  );
  const spelt = emails.map(({ email }) => email).filter((email) => spellsFullName(email, person));
  return (
    suppressed.coversUrl(person.url) ||
    [person.email, addressOf(person, people, emails), ...spelt, ...likely].some(
      (address) => address && suppressed.coversAddress(address),
    )
  );
}

const ofFirst = (key: keyof Person) => (people: StoredPerson[], emails: Emails) =>
  people[0] ? shown(people[0], people, emails)[key] : null;

/** The people whom the site names, the owner or head first. */
export const peopleField = {
  schema: z.array(storedPersonSchema).default([]),
  read: readPeople,
  merge: (earlier, later) => (later.length === 0 ? earlier : distinctPeople([...earlier, ...later])),
  withheld: (people, suppressed, emails) =>
    people
      .filter((person) => isSuppressed(person, people, suppressed, emails))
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
    people: (people, emails) => people.map((person) => shown(person, people, emails)),
  },
  jsonOnly: ['people'],
} satisfies Field<StoredPerson[]>;
