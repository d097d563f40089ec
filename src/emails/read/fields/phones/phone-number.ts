import { type CountryCode, isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** Country endings that are sold worldwide, and so say nothing about where a business is. */
const WORLDWIDE_ENDING = /^(?:ac|ag|ai|am|bz|cc|co|fm|gg|im|io|la|ly|me|nu|sh|so|tk|to|tv|vc|ws)$/;
const DIGITS = { least: 7, most: 15 };
const MADE_UP = /^(?:\d?(\d)\1{6,}|\d{0,2}1234567(?:89?0?)?)$/;

/** Enough of a number's end to know it again without its prefixes. */
export const phoneKey = (phone: string): string => phone.replace(/\D/g, '').slice(-DIGITS.least);

/** The country that a site's domain ending stands for. */
export function countryOf(url: string): CountryCode | undefined {
  const [, second, ending = ''] = /(\.com)?\.([a-z]{2})$/.exec(URL.parse(url)?.hostname ?? '') ?? [];
  const code = ending === 'uk' ? 'GB' : ending.toUpperCase();
  return (second || !WORLDWIDE_ENDING.test(ending)) && isSupportedCountry(code) ? code : undefined;
}

/** E.164 where the country is clear, else the number as written. Undefined if it cannot be a phone number. */
export function cleanPhone(written: string, country: CountryCode | undefined): string | undefined {
  const text = written
    .replace(/\s+/g, ' ')
    .replace(/[\u2010-\u2015]/g, '-')
    .trim();
  const digits = text.replace(/\D/g, '');
  if (digits.length < DIGITS.least || digits.length > DIGITS.most + 2 || MADE_UP.test(digits))
    return undefined;
  const dialled = /^\(?(?:\+|00)/.test(text)
    ? `+${text.replace('(0)', '').replace(/\D/g, '').replace(/^00/, '')}`
    : digits;
  const isInternational = dialled.startsWith('+');
  if (!isInternational && !country) return digits.length <= DIGITS.most ? text : undefined;
  const number = parsePhoneNumberFromString(dialled, { defaultCountry: country, extract: false });
  if (number?.isValid()) return number.number;
  return isInternational || digits.length > DIGITS.most ? undefined : text;
}
