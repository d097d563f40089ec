import { isSupportedCountry } from 'libphonenumber-js/min';
import { dig, digText } from '../../../../shared/json-ld.js';
import { pageKindOf, toWords } from '../../links/page-kind.js';
import { countryNamed, countryOfPhone, statedCountry } from '../common/country.js';
import { ownObjects } from '../common/structured-data.js';
import { plainText } from '../common/words.js';
import type { FieldSource } from '../field-source.js';
import type { Field } from '../field.js';
import { readPhones } from '../phones/phones.js';
import { type PostalAddress, postalAddressSchema } from './postal-address.js';
import { writtenAddress } from './written-address.js';

const NOWHERE: PostalAddress = { line: null, postcode: null, city: null, country: null, certainty: 0 };
/** Countries that write the postcode after the city. */
const CITY_FIRST = /^(?:US|CA|GB|AU|NZ|IE|IN|ZA|SG|PH|ID)$/;
const IMPRINT_KIND = pageKindOf('imprint');
const MADE_UP = /^(?:0+|12345|123456|x+)$/i;

function declaredAddress(source: FieldSource): PostalAddress | undefined {
  const address = ownObjects(source).find(({ item }) => item.postalCode || item.addressLocality)?.item;
  if (!address) return undefined;
  const part = (key: string): string | null =>
    plainText(digText(address, key) ?? digText(dig(address, key), 'name') ?? '', 100) || null;
  const [code, city, named] = [part('postalCode'), part('addressLocality'), part('addressCountry') ?? ''];
  const postcode = code && /\d/.test(code) && code.length <= 10 && !MADE_UP.test(code) ? code : null;
  const country = isSupportedCountry(named) ? named : (countryNamed(named) ?? statedCountry(source) ?? null);
  const place = CITY_FIRST.test(country ?? '')
    ? [city, [part('addressRegion'), postcode].join(' ').trim()]
    : [[postcode, city].join(' ').trim()];
  const street = part('streetAddress')?.replace(/,$/, '');
  const line = street || postcode ? [street, ...place].filter(Boolean).join(', ') : null;
  return { line, postcode, city, country, certainty: postcode ? 2 : 0 };
}

function readAddress(source: FieldSource): PostalAddress | null {
  const declared = declaredAddress(source);
  const address = (declared?.postcode ? declared : (writtenAddress(source) ?? declared)) ?? NOWHERE;
  const country =
    address.country ??
    statedCountry(source) ??
    countryOfPhone(source.once(readPhones)[0]?.phone ?? '') ??
    null;
  const isRegistered =
    address.certainty === 2 && pageKindOf(toWords(new URL(source.page.url).pathname)) === IMPRINT_KIND;
  return address === NOWHERE && !country
    ? null
    : { ...address, country, certainty: isRegistered ? 3 : address.certainty };
}

function surer(earlier: PostalAddress | null, later: PostalAddress | null): PostalAddress | null {
  if (!earlier || !later) return earlier ?? later;
  const [best, other] =
    later.certainty > earlier.certainty || (!earlier.city && !earlier.line)
      ? [later, earlier]
      : [earlier, later];
  return { ...best, country: best.country ?? other.country };
}

/** Where the business is. A site with several places gives its imprint's, or else its first. */
export const siteAddressField = {
  schema: postalAddressSchema.nullable().default(null),
  read: readAddress,
  merge: surer,
  scrub: (address, suppressed) =>
    address && { ...address, line: address.line && suppressed.scrub(address.line) },
  profileColumns: {
    site_address: (address) => address?.line ?? null,
    site_postcode: (address) => address?.postcode ?? null,
    site_city: (address) => address?.city ?? null,
    site_country: (address) => address?.country ?? null,
  },
} satisfies Field<PostalAddress | null>;
