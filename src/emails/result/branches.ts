import { localPartOf } from '../read/fields/emails/address.js';
import { isCredible } from '../read/fields/emails/ranking.js';
import { postalAddressIn } from '../read/fields/emails/text/postal-shapes.js';
import { distinctiveWords, wordsOf } from '../site/business-names.js';
import { isUnderEntry, isWholeHost, slugOf } from '../site/entry-url.js';
import type { Business } from './business.js';
import type { Findings } from './site-record.js';

/** An address that a customer could write to, with what its page says beside it. */
interface Choice {
  detail: Findings['emails'][number];
  text: string;
  postal: string | undefined;
}

/** Enough of a number's end to know it again without its prefixes. */
const PHONE_DIGITS = 7;
const SHORTEST_WORD = 4;
/** What each kind of agreement with the row counts. A town may have two branches, but a postcode has one. */
const WEIGHTS = {
  phone: 16,
  postcode: 16,
  street: 8,
  mailbox: 4,
  inMailbox: 4,
  town: 4,
  nameWord: 2,
  townInLine: 1,
};
/** Pages that list a business's places, where they need not give a postal address for each. */
const BRANCH_LIST =
  /location|branch|stores|offices|filial|standort|niederlass|agences|\bsedi|sedes|sucursal|vestiging/i;

const joined = (text: string): string => wordsOf(text).join('');
const hasWords = (text: string, words: string): boolean =>
  ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(words).join(' ')} `);
/** The parts of a postal address, each without its numbers and its state's code. */
const partsOf = (text: string): string[] =>
  text
    .split(/[\n,:|·•()]| [-–] /)
    .map((part) => joined(part.replace(/\S*\d\S*|\b[A-Z]{2}\b/g, '')))
    .filter(Boolean);

function isInMailbox(email: string, place: string): boolean {
  const word = joined(place);
  const parts = wordsOf(email.replace(/\.[^.]+$/, ''));
  return parts.includes(word) || (word.length >= SHORTEST_WORD && parts.join('').includes(word));
}

/** How far what stands beside an address agrees with the row. */
function agreementOf(
  { detail: { email }, text, postal }: Choice,
  business: Business,
  nameWords: string[],
): number {
  const { city, postcode = '', phone = '', address = '' } = business;
  const towns = city
    ? [city, ...partsOf(city)]
    : partsOf(address)
        .slice(1)
        .filter((part) => part.length > 2);
  const number = phone.replace(/\D/g, '').slice(-PHONE_DIGITS);
  const [street = ''] = address.split(',', 1);
  const isPostcode = (code: string): boolean =>
    /\d/.test(code) &&
    code.length > 3 &&
    (hasWords(text, code) || (/\D/.test(code) && joined(text).includes(joined(code))));
  const agrees: Record<keyof typeof WEIGHTS, boolean> = {
    phone: number.length === PHONE_DIGITS && text.replace(/(?<=\d)[ ()./-]+/g, '').includes(number),
    postcode: isPostcode(postcode),
    street: /\d/.test(street) && /\p{L}{3}/u.test(street) && hasWords(text, street),
    mailbox: towns.some((town) => [joined(localPartOf(email)), ...wordsOf(email)].includes(joined(town))),
    inMailbox: towns.some((town) => isInMailbox(email, town)),
    town: towns.some((town) => partsOf(text).includes(joined(town))),
    nameWord: nameWords.some((word) => isInMailbox(email, word) || partsOf(text).includes(word)),
    townInLine: !!city && (postal !== undefined || text.length < 80) && hasWords(text, city),
  };
  return Object.entries(WEIGHTS).reduce(
    (sum, [kind, weight]) => sum + (agrees[kind as keyof typeof WEIGHTS] ? weight : 0),
    0,
  );
}

/** The words of the row's name and URL that may name a branch: those that not every address has. */
function branchWords(choices: Choice[], { entry }: Findings, { name = '' }: Business): string[] {
  const words = [...distinctiveWords(name).slice(1), ...(entry ? distinctiveWords(slugOf(entry.url)) : [])];
  return words.filter(
    (word) => word.length >= SHORTEST_WORD && !choices.every(({ detail }) => isInMailbox(detail.email, word)),
  );
}

const isGeneral = ({ detail }: Choice): boolean => detail.reasons.includes('general_inbox');

/** The address that the row's own facts point to, if they point to any. */
function chosenByRow(choices: Choice[], findings: Findings, business: Business): Choice | undefined {
  const words = branchWords(choices, findings, business);
  const scores = choices.map((choice) => agreementOf(choice, business, words));
  const highest = Math.max(...scores);
  const [first, best] = [choices[0], choices[scores.indexOf(highest)]];
  if (!first || !best || highest === 0) return undefined;
  // A business with one place may print it beside its owner's address, and not beside its general one.
  const places = [business.city ?? '', ...words].filter(Boolean);
  const isOnePlace =
    isGeneral(first) && !isGeneral(best) && !choices.some((each) => each !== best && each.postal);
  const [heading] = partsOf(best.text);
  const isNamed = places.some((place) => isInMailbox(best.detail.email, place) || joined(place) === heading);
  return isOnePlace && !isNamed ? undefined : best;
}

/** On a branch's own page, the address in its content. The footer has the head office's. */
function chosenByPage(choices: Choice[], { entry, placements }: Findings): Choice[] {
  if (!entry || entry.isGone || isWholeHost(entry.url)) return [];
  return choices.filter(
    ({ detail }) => isUnderEntry(detail.url, entry.url) && placements[detail.email]?.region === 'content',
  );
}

/** Puts first the address of the row's own branch, or warns that the first may be another's. */
export function withOwnBranchFirst(findings: Findings, business: Business): Findings {
  if (findings.emails.length < 2) return findings;
  const isForCustomers = (detail: Choice['detail']): boolean =>
    !/back_office|department/.test(detail.reasons.join());
  const credible = findings.emails.filter(isCredible);
  const choices = (credible.length > 0 ? credible : findings.emails).filter(isForCustomers).map((detail) => {
    const text = findings.placements[detail.email]?.text ?? '';
    return { detail, text, postal: postalAddressIn(text) };
  });
  const onPage = chosenByPage(choices, findings);
  const open = onPage.length > 0 ? onPage : choices;
  const chosen = chosenByRow(open, findings, business);
  const first = chosen ?? open[0];
  if (!first) return findings;

  const hasOwnPlace =
    first.postal !== undefined && open.some(({ postal }) => postal && postal !== first.postal);
  const isOneOfSeveral =
    hasOwnPlace ||
    (open.length > 1 && !findings.entry && BRANCH_LIST.test(new URL(first.detail.url).pathname));
  const isInDoubt = !chosen && isOneOfSeveral && !(isGeneral(first) && open.filter(isGeneral).length === 1);
  return {
    ...findings,
    emails: chosen || onPage.length > 0 ? [...new Set([first.detail, ...findings.emails])] : findings.emails,
    warnings: isInDoubt ? [...findings.warnings, 'may_be_another_branch'] : findings.warnings,
  };
}
