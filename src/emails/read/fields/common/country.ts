import {
  type CountryCode,
  getCountries,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/min';
import type { FieldSource } from '../field-source.js';
import { AU_STATE, CA_POSTCODE, GB_POSTCODE, US_STATE } from './regions.js';
import { declared } from './structured-data.js';
import { fold } from './words.js';

/** Country endings that are sold worldwide, and so say nothing about where a business is. */
const WORLDWIDE_ENDING = /^(?:ac|ag|ai|am|bz|cc|co|fm|gg|im|io|la|ly|me|nu|sh|so|tk|to|tv|vc|ws)$/;
const POSTAL_FORMS: [CountryCode, RegExp][] = [
  ['US', new RegExp(String.raw`[a-zA-Z],? ${US_STATE}\.?,? \d{5}(?!\d| \p{Lu}\p{Ll}+\n)`, 'u')],
  ['CA', new RegExp(String.raw`\b${CA_POSTCODE}\b`)],
  ['GB', new RegExp(String.raw`\b${GB_POSTCODE}\b`)],
  ['AU', new RegExp(String.raw`[a-zA-Z],? ${AU_STATE},? \d{4}\b`)],
  ['NL', /\d[a-zA-Z]?[,\n ]{1,3}[1-9]\d{3} ?(?![NS][EW])[A-Z]{2} [A-Z][a-z]{2}/],
  // Of the countries that speak German, only one has five digits.
  [
    'DE',
    /(?:stra(?:ss|ß)e|str\.|weg|platz|allee|gasse) ?\d[\w /-]{0,6}[,·|\n ]{1,4}(?:D-)?\d{5} [A-ZÄÖÜ]|§ ?5 (?:TMG|DDG)/i,
  ],
  ['FR', /\bSIRE[NT]\b/],
  ['IT', /\bP(?:\. ?|artita )IVA\b/i],
  ['BR', /\bCNPJ\b/],
];
const ADDRESS_END = /\d[^\n\d]{0,60}(?:, | [–-] | ?\n)(\p{Lu}[\p{L} ]{1,24}?)\.? ?(?=\n|$)/gu;
const SAMPLE_LENGTH = 20_000;
/** Languages whose speakers nearly all dial one country code. */
const ONE_COUNTRY = /^(?:bg|cs|da|el|et|fi|he|hr|hu|id|is|it|ja|ko|lt|lv|nb|no|pl|sk|sl|sv|th|tr|uk|vi)$/;
const NAME_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'];
const SHORT_NAMES = {
  usa: 'US',
  unitedstatesofamerica: 'US',
  uk: 'GB',
  england: 'GB',
  scotland: 'GB',
  wales: 'GB',
  uae: 'AE',
  czechrepublic: 'CZ',
  turkey: 'TR',
  thenetherlands: 'NL',
} as const;

const asCountry = (code = ''): CountryCode | undefined => (isSupportedCountry(code) ? code : undefined);

let byName: Map<string, CountryCode> | undefined;

function countriesByName(): Map<string, CountryCode> {
  const names = new Map<string, CountryCode>(Object.entries(SHORT_NAMES));
  const common = NAME_LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: 'region' }));
  for (const code of getCountries()) {
    const own = new Intl.DisplayNames(new Intl.Locale(`und-${code}`).maximize().language, { type: 'region' });
    for (const each of [...common, own]) names.set(fold(each.of(code) ?? code), code);
  }
  // In an address these are far more often a part of the United States.
  for (const name of ['georgia', 'jersey', 'jamaica', 'lebanon']) names.delete(name);
  return names;
}

/** The country that a name stands for, in its own language or a widely used one. */
export function countryNamed(name: string): CountryCode | undefined {
  return (byName ??= countriesByName()).get(fold(name));
}

/** The country that a site's domain ending stands for. */
function countryOfEnding(url: string): CountryCode | undefined {
  const [, second, ending = ''] = /(\.com)?\.([a-z]{2})$/.exec(URL.parse(url)?.hostname ?? '') ?? [];
  return second || !WORLDWIDE_ENDING.test(ending)
    ? asCountry(ending === 'uk' ? 'GB' : ending.toUpperCase())
    : undefined;
}

export function countryOfPhone(number: string): CountryCode | undefined {
  return number.startsWith('+') ? parsePhoneNumberFromString(number)?.country : undefined;
}

/** The page's language tag, such as `de-AT`. */
export function localeOf(source: FieldSource): Intl.Locale | undefined {
  const { lang, 'xml:lang': xmlLang } = source.page.elements('html')[0]?.attribs ?? {};
  const tag = lang || xmlLang || source.meta('og:locale') || source.meta('content-language');
  const [, language, region] = /^\s*([a-z]{2,3})(?![a-z])(?:[-_]([a-z]{2})(?![a-z]))?/i.exec(tag ?? '') ?? [];
  return language && !/^(?:und|zxx)$/i.test(language)
    ? new Intl.Locale(language, region ? { region } : {})
    : undefined;
}

/** The one country that the page's addresses end with. */
function countryInText(text: string): CountryCode | undefined {
  const endings = Array.from(text.slice(-SAMPLE_LENGTH).matchAll(ADDRESS_END), ([, name = '']) => name);
  const countries = new Set(endings.flatMap((name) => countryNamed(name) ?? []));
  return countries.size === 1 ? [...countries][0] : undefined;
}

function readCountry(source: FieldSource): CountryCode | undefined {
  const { text, page } = source;
  const [name] = declared(source, 'addressCountry');
  return (
    (name ? (asCountry(name.toUpperCase()) ?? countryNamed(name)) : undefined) ??
    countryOfEnding(page.url) ??
    POSTAL_FORMS.find(([, form]) => form.test(text))?.[0] ??
    countryInText(text)
  );
}

/** Where the page says that its business is: by its structured data, its domain's ending or a postal address. */
export const statedCountry = (source: FieldSource): CountryCode | undefined => source.once(readCountry);

/** The country that the page's language points to. Templates come in English, so that points nowhere. */
export function countryOfLanguage(source: FieldSource): CountryCode | undefined {
  const locale = localeOf(source);
  if (!locale) return undefined;
  if (ONE_COUNTRY.test(locale.language)) return asCountry(locale.maximize().region);
  // A CMS calls all Spanish `es-ES` and all French `fr-FR`, unless it is told otherwise.
  const isDefault = /^(?:en-US|es-ES|fr-FR|de-DE|nl-NL|ru-RU)$/.test(locale.baseName);
  return isDefault ? undefined : asCountry(locale.region);
}
