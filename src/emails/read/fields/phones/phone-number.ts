import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js/min';

const DIGITS = { least: 7, most: 15 };
const MADE_UP = /^(?:\d{0,3}(\d)\1{6,}|\d{0,5}1234567(?:89?1?0?)?|\d{0,3}9876543210)$/;

export const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** Enough of a number's end to know it again without its prefixes. */
export const phoneKey = (phone: string): string => digitsOf(phone).slice(-DIGITS.least);

export const isInternational = (written: string): boolean => /^\(?(?:\+|00[1-9 ])/.test(written);

/** The number in E.164, if it is a valid one: by its own country code, or else in this country. */
export function toE164(written: string, country: CountryCode | undefined): string | undefined {
  const digits = digitsOf(written.replace('(0)', ''));
  if (isInternational(written)) {
    const number = parsePhoneNumberFromString(`+${digits.replace(/^00/, '')}`, { extract: false });
    return number?.isValid() ? number.number : undefined;
  }
  const number =
    country && parsePhoneNumberFromString(digitsOf(written), { defaultCountry: country, extract: false });
  return number?.isValid() ? number.number : undefined;
}

/** E.164 where the country is clear, else the number as written. Undefined if it cannot be a phone number. */
export function cleanPhone(written: string, country: CountryCode | undefined): string | undefined {
  const text = written
    .replace(/\s+/g, ' ')
    .replace(/[\u2010-\u2015]/g, '-')
    .trim();
  const digits = digitsOf(text);
  if (digits.length < DIGITS.least || digits.length > DIGITS.most + 2 || MADE_UP.test(digits))
    return undefined;
  return (
    toE164(text, country) ?? (isInternational(text) || digits.length > DIGITS.most - 2 ? undefined : text)
  );
}
