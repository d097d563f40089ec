import type { CountryCode } from 'libphonenumber-js/min';
import { textOf } from '../../html/page.js';
import { countryOfLanguage, countryOfPhone, localeOf, statedCountry } from '../common/country.js';
import { isCredited } from '../common/credits.js';
import { declared } from '../common/structured-data.js';
import type { FieldSource } from '../field-source.js';
import { type PlacedPhone, surePhones } from './certainty.js';
import { digitsOf, isInternational, phoneKey, toE164 } from './phone-number.js';
import { THREE_THREE_FOUR, type Written, writtenNumbers } from './written-numbers.js';

const MOST_CANDIDATES = 40;
const TEL_LINK = /^\s*(?:tel|callto):\/{0,2}\s*([\d\s+()./-]{7,40})/i;

function linkedNumbers({ page, view }: FieldSource): Written[] {
  const found: Written[] = [];
  for (const link of page.elements('a')) {
    const href = link.attribs.href?.slice(0, 120);
    if (!href?.includes(':')) continue;
    const dialled = TEL_LINK.exec(href.replaceAll('%20', ' ').replace(/%2b/i, '+'))?.[1];
    if (!dialled) continue;
    const label = textOf(link, 200);
    // A link that shows another number than it dials is left from a template, or from an older number.
    const [shown = ''] = /\+?\(?\d(?:[\s()./-]{0,3}\d){7,14}/.exec(label) ?? [];
    const number = shown && !digitsOf(label).includes(phoneKey(dialled)) ? shown : dialled.trim();
    const standing = /fax/i.test(label) && !/tel|phone/i.test(label) ? 'fax' : 'phone';
    if (found.push({ number, offset: view.visible.offsetOf(link), standing }) === MOST_CANDIDATES) break;
  }
  return found;
}

const REFERRAL = /(?:[Cc]all|[Cc]ontact|[Pp]hone) the (?:\p{Lu}\S+ ){2,6}(?:at|on):? $/u;

function isOthers(source: FieldSource, offset: number): boolean {
  return REFERRAL.test(source.text.slice(Math.max(0, offset - 80), offset)) || isCredited(source, offset);
}

/** The country in which the page's national numbers are dialled. */
function diallingCountry(source: FieldSource, numbers: readonly Written[]): CountryCode | undefined {
  if (numbers.every(({ number }) => isInternational(number))) return undefined;
  const stated = statedCountry(source);
  if (stated) return stated;
  const abroad = numbers.flatMap(
    ({ number }) => (isInternational(number) && toE164(number, undefined)) || [],
  );
  const countries = new Set(abroad.slice(0, 5).map(countryOfPhone));
  if (countries.size === 1) return [...countries][0];
  // Other countries group by three, three and four too, but not with these marks and in English.
  const isAmerican = numbers.some(({ number }) => THREE_THREE_FOUR.test(number) && /[().-]/.test(number));
  return isAmerican && localeOf(source)?.language === 'en' ? 'US' : countryOfLanguage(source);
}

/** The business's numbers on a page, each time that one is given: declared ones first, then links, then text. */
export function readPhones(source: FieldSource): PlacedPhone[] {
  const written = writtenNumbers(source);
  const all: Written[] = [
    ...declared(source, 'telephone').map((number) => ({
      number: number
        .slice(0, 40)
        .replace(/[,;|a-z].*/i, '')
        .trim(),
      standing: 'phone' as const,
    })),
    ...linkedNumbers(source),
    ...written,
  ];
  if (all.length === 0) return [];

  const keysOf = (numbers: Written[], wanted: Written['standing']): string[] =>
    numbers.filter(({ standing }) => standing === wanted).map(({ number }) => phoneKey(number));
  // Site builders turn fax numbers into links as well, so only the text's own word saves one.
  const called = keysOf(written, 'phone');
  const faxes = [...keysOf(all, 'fax'), ...declared(source, 'faxNumber').map(phoneKey)].filter(
    (key) => !called.includes(key),
  );
  const candidates = all
    .filter(
      ({ number, standing }) =>
        standing !== 'other' && standing !== 'fax' && !faxes.includes(phoneKey(number)),
    )
    .slice(0, MOST_CANDIDATES);
  const credited = new Map<string, boolean>();
  for (const { number, offset } of candidates) {
    if (credited.get(phoneKey(number)) !== false)
      credited.set(phoneKey(number), offset !== undefined && isOthers(source, offset));
  }
  const own = candidates.filter(({ number }) => !credited.get(phoneKey(number)));
  return surePhones(own, diallingCountry(source, own));
}
