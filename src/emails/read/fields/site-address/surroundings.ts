import { anyWord } from '../common/words.js';
import { type PostalForm, STREET } from './postal-forms.js';

const LONGEST_STREET = 150;
const NAME_AND_NUMBER =
  /\p{L}[\p{L}.'’ -]{2,40},? (?:n[°ºo]\.? ?)?\d{1,4} ?[a-zA-Z]?(?: ?[/–-] ?\d{1,4}[a-z]?)?[ ,·•|–-]*$/u;
export const NO_CITY = anyWord(
  `tel\\p{L}* t[eé]l phone fax e-?mail mail mobil\\p{L}* web www kontakt contact all alle copyright euro? uhr km box suite bp cs postfach since est iso ot cedex`,
);
const LABEL = anyWord(
  `address adresse anschrift indirizzo sede dirección endereço morada adres adresa adress osoite cím sídlo siège адрес alamat`,
);
/** Countries in which a number before a name is a house's. */
const HOUSE_NUMBER_FIRST = /^(?:US|CA|GB|IE|AU|NZ|ZA|IN)$/;
/** Countries whose postcodes have a space in them, which few other numbers do. */
const SPACED = /^(?:CZ|SK|SE|GR)$/;
const DIVIDER = /^.*(?:[|•·]|(?<!\bNo):|\S@\S+|\p{Ll}{5}\. (?=\p{Lu}))\s*/su;

export const trimmed = (text: string): string => text.replace(/^[\s,;|•·–-]+|[\s,;|•·–-]+$/g, '');

/** The street that goes with a postcode: before it on its line, on the line above, or else after it. */
export function streetNear(before: string, after: string): string | undefined {
  const [own = '', above = '', further = ''] = before.split('\n').map(trimmed).reverse();
  const [rest = '', below = ''] = after.split('\n').map(trimmed);
  const isStreet = (text: string): boolean =>
    (STREET.test(text) && /\d|,/.test(text)) || (NAME_AND_NUMBER.test(text) && !/©|\b20\d\d$/.test(text));
  const candidates = [own, above, further && above.length < 30 ? `${further}, ${above}` : ''].map((text) =>
    trimmed(text.replace(DIVIDER, '')),
  );
  const street = candidates.find((text) => text.length < LONGEST_STREET && isStreet(text));
  // A firm's name may stand before the street.
  if (street) return street.replace(/^[^,\d]+, (?=[^,]*\d)/, (name) => (STREET.test(name) ? name : ''));
  return (
    [rest, below].find(
      (text) => text.length < 50 && !NO_CITY.test(text) && /\d/.test(text) && isStreet(text),
    ) ?? candidates.slice(0, 2).find((text) => text.length < 50 && STREET.test(text))
  );
}

/** A number with a name beside it, and what stands around the two. */
interface Sighting {
  code: string;
  /** The words that may be the city's name, and those of them that can be. */
  written: string | undefined;
  city: string | undefined;
  isCityFirst: boolean;
  street: string | undefined;
  hasCountry: boolean;
  before: string;
  after: string;
}

/** Tells a postcode from a year, a house number or any other figure. `country` is the page's. */
export function isPostcode(sighting: Sighting, form: PostalForm, country: string): boolean {
  const { code, written = '', city, isCityFirst, street = '', hasCountry, before, after } = sighting;
  const isNamedStreet = STREET.test(street);
  const isLabelled = LABEL.test(before.slice(-60));
  if (form.country) return street !== '' || hasCountry || isLabelled || form.country === country;
  if (!city || /(?:©|copyright) ?$/i.test(before)) return false;
  if (
    SPACED.test(country) &&
    /^\d{3} \d\d$/.test(code) &&
    (street || isLabelled || /\d, /.test(before.slice(-3)) || isCityFirst)
  )
    return true;
  // Only a whole street beside it tells 2000 Antwerpen from a year.
  if (
    /^(?:19|20)\d\d$/.test(code) &&
    !(
      isNamedStreet &&
      /\d/.test(street) &&
      (!isCityFirst || (before.includes(street) && /, ?$/.test(before)))
    )
  )
    return false;
  if (isCityFirst)
    return street !== '' && (isNamedStreet || hasCountry || isLabelled) && !STREET.test(written);
  const startsStreet = STREET.test(written + (/^[^,\n]{0,12}/.exec(after)?.[0] ?? ''));
  if (HOUSE_NUMBER_FIRST.test(country) || (startsStreet && !isNamedStreet)) return false;
  return street !== '' || hasCountry || isLabelled;
}
