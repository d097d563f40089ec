import type { EmailDetail } from '../../../result/email-detail.js';
import { domainOf } from '../emails/address.js';
import { isFreeMail } from '../emails/rules/free-mail.js';
import type { Suppressed } from '../field.js';
import { spellsFullName, spellsPartOfName, usualMailboxes } from './mailboxes.js';
import type { StoredPerson } from './person.js';
import { RANK } from './roles.js';

/** A site's people and its addresses, from all its pages. */
export interface Roster {
  people: readonly StoredPerson[];
  emails: readonly EmailDetail[];
}

/** The one of the site's addresses that is this person's. A mailbox that fits two people is neither's. */
export function addressOf(person: StoredPerson, { people, emails }: Roster): string | null {
  const others = people.filter((other) => other !== person);
  const spelt = (spells: typeof spellsFullName, candidates = emails): EmailDetail | undefined =>
    candidates.find(
      ({ email }) =>
        spells(email, person) && !others.some((other) => other.email === email || spells(email, other)),
    );
  const tied = emails.find(
    ({ email, reasons }) => email === person.email && !reasons.includes('general_inbox'),
  );
  // Away from the business's own domain, a given name or two initials could be anyone's.
  const atHome = emails.filter(
    ({ email, reasons }) => !isFreeMail(domainOf(email)) && !reasons.includes('other_domain'),
  );
  const bySurname: typeof spellsFullName = (email, { last }) =>
    spellsPartOfName(email, { first: null, last });
  const named = emails.filter(({ reasons }) => reasons.includes('named_mailbox'));
  return (
    (tied ?? spelt(spellsFullName) ?? spelt(spellsPartOfName, atHome) ?? spelt(bySurname, named))?.email ??
    null
  );
}

/** Also where the site names the person, and only the suppression list has the address. */
export function isSuppressed(person: StoredPerson, roster: Roster, suppressed: Suppressed): boolean {
  const addresses = roster.emails.map(({ email }) => email);
  const host = new URL(person.url).hostname.replace(/^www\./, '');
  const domains = new Set([host, ...addresses.map(domainOf).filter((domain) => !isFreeMail(domain))]);
  const theirs = [
    person.email,
    addressOf(person, roster),
    ...addresses.filter((address) => spellsFullName(address, person)),
    ...[...domains].flatMap((domain) => usualMailboxes(person).map((mailbox) => `${mailbox}@${domain}`)),
  ];
  return (
    suppressed.coversUrl(person.url) || theirs.some((address) => address && suppressed.coversAddress(address))
  );
}

/** Where the best address is one person's, and someone who stands higher has a sound one too, that one comes first. */
export function withHeadFirst<Detail extends EmailDetail>(roster: Roster & { emails: Detail[] }): Detail[] {
  const { people, emails } = roster;
  const [best] = emails;
  if (best?.type !== 'personal' || emails.length === 1) return emails;
  const owners = people.map((person) => ({ rank: person.rank, address: addressOf(person, roster) }));
  const rankOfBest = owners.find(({ address }) => address === best.email)?.rank ?? RANK.head;
  const isSound = (address: string | null) => (detail: Detail) =>
    detail.email === address && detail.confidence !== 'low';
  const higher = owners
    .filter(({ rank }) => rank < rankOfBest)
    .flatMap(({ address }) => emails.filter(isSound(address)));
  return [...new Set([...higher.slice(0, 1), ...emails])];
}
