import { z } from 'zod';
import { fold } from '../common/words.js';

const MOST_PEOPLE = 30;
const text = z.string().nullable();

export const storedPersonSchema = z.object({
  name: z.string(),
  first: text,
  last: text,
  role: text,
  /** One of `RANK`. */
  rank: z.number(),
  /** The address that a page ties to the name. */
  email: text,
  phone: text,
  url: z.string(),
  snippet: z.string(),
});

export type StoredPerson = z.infer<typeof storedPersonSchema>;

/** Someone whom a site names as one of its business's people. */
export interface Person {
  name: string;
  first_name: string | null;
  last_name: string | null;
  /** In the site's own words. */
  role: string | null;
  /** Only where the page ties it to the name, or the mailbox spells the name. */
  email: string | null;
  phone: string | null;
  /** The page that names the person. */
  url: string;
  /** The words there. */
  snippet: string;
}

/** "Ann", "Dr. Baker" and "Ann B. Baker" are one person, as far as one small site goes. */
function isSame(a: StoredPerson, b: StoredPerson): boolean {
  if (a.last === b.last && (fold(a.name).endsWith(fold(b.name)) || fold(b.name).endsWith(fold(a.name))))
    return true;
  const agreement = (one: string | null, other: string | null): boolean | undefined =>
    one && other
      ? one.split(' ').some((word) => word.length > 3 && other.split(' ').map(fold).includes(fold(word))) ||
        fold(one) === fold(other)
      : undefined;
  const parts = [agreement(a.first, b.first), agreement(a.last, b.last)];
  return parts.includes(true) && !parts.includes(false);
}

function joined(earlier: StoredPerson, later: StoredPerson): StoredPerson {
  const isLaterBetter = later.role
    ? !earlier.role || later.rank < earlier.rank
    : !earlier.role && later.rank < earlier.rank;
  const { name, first, last } =
    (!earlier.last || !earlier.first) && later.last && later.first ? later : earlier;
  return {
    ...(isLaterBetter ? later : earlier),
    name,
    first,
    last,
    rank: Math.min(earlier.rank, later.rank),
    email: earlier.email ?? later.email,
    phone: earlier.phone ?? later.phone,
  };
}

/** Each person once, the owner or head first, and equals in the order given. */
export function distinctPeople(mentioned: readonly StoredPerson[]): StoredPerson[] {
  const people: StoredPerson[] = [];
  for (const person of mentioned) {
    const index = people.findIndex((known) => isSame(known, person));
    const known = people[index];
    if (known) people[index] = joined(known, person);
    else people.push(person);
  }
  const isPartial = ({ first, last }: StoredPerson): number => Number(!first !== !last);
  return people.sort((a, b) => a.rank - b.rank || isPartial(a) - isPartial(b)).slice(0, MOST_PEOPLE);
}
