import { countryNamed, statedCountry } from '../common/country.js';
import { isCredited } from '../common/credits.js';
import { anyWord, firstMatches } from '../common/words.js';
import type { FieldSource } from '../field-source.js';
import type { PostalAddress } from './postal-address.js';
import { isPostcode, NO_CITY, streetNear, trimmed } from './surroundings.js';
import { POSTAL_FORMS, type PostalForm, STREET } from './postal-forms.js';

const MOST_PLACES = 200;
const MOST_IN_A_LINE = 4;
const REACH = 110;
/** A longer line is prose, which names other people's addresses as well. */
const LONGEST_BLOCK_LINE = 160;

/** Digits as every postcode has them. Only the text around these is searched for a postal form. */
const CODE_DIGITS = /\d{4}|\d\d[ -]\d\d\d?(?!\d)|[A-Z]\d[A-Z\d]? ?\d[A-Z]|[A-Z]\d\d [A-Z\d]{4}/;
/** The companies that privacy notices name, with their addresses. */
const VENDOR = anyWord(
  `google facebook_(?:inc|ireland) meta_platforms microsoft paypal stripe cloudflare github automattic shopify wix\\.com ionos strato hetzner ovh vercel netlify amazon_web`,
);

const UP_TO_STREET = new RegExp(String.raw`^.*${STREET.source}\.? ?`, 'iu');

function cityIn(written: string | undefined): string | undefined {
  const words = written?.split(' ') ?? [];
  const end = words.findIndex((word, index) => NO_CITY.test(word) || (index > 0 && countryNamed(word)));
  return (end === -1 ? words : words.slice(0, end)).join(' ').replace(/-$/, '') || undefined;
}

function addressAt(
  source: FieldSource,
  match: RegExpExecArray,
  start: number,
  form: PostalForm,
): PostalAddress | undefined {
  const { text } = source;
  const end = start + match[0].length;
  const { code = '', city: written } = match.groups ?? {};
  const [before, after] = [text.slice(Math.max(0, start - 2 * REACH), start), text.slice(end, end + REACH)];
  const isCityFirst = written !== undefined && match[0].indexOf(written) < match[0].indexOf(code);
  // Without a comma, the end of the street's name is taken for a part of the city's.
  const streetEnd = isCityFirst ? (UP_TO_STREET.exec(written)?.[0] ?? '') : '';
  const ownStreetEnd = /\d[^,\n]*$/.test(before) ? streetEnd : '';
  // Hungarian goes on from the city to the street, with nothing between them.
  const streetStart = /^ (?:u\.|utca|út|tér) /.test(after) ? (/ \S+$/.exec(written ?? '')?.[0] ?? '') : '';
  const city = cityIn(written?.slice(ownStreetEnd.length, written.length - streetStart.length));
  const street = streetNear(before + ownStreetEnd, streetStart + after);
  const country = [...after.split(/[,\n|(–-]/, 3), written ?? ''].map(countryNamed).find(Boolean);

  const sighting = { code, written, city, street, isCityFirst, before, after, hasCountry: !!country };
  if (form.needsStreet && !isPostcode(sighting, form, statedCountry(source) ?? '')) return undefined;
  if (VENDOR.test(before.slice(-REACH).replace(/google maps?/gi, '')) || isCredited(source, start))
    return undefined;
  const lineLength =
    (before.split('\n').at(-1) ?? '').length + match[0].length + (after.split('\n')[0] ?? '').length;
  const place = trimmed(match[0].slice(ownStreetEnd.length).replace(/,? ?\n/g, ', '));
  return {
    line: [street, written && city && !isCityFirst ? place.replace(written, city) : place]
      .filter(Boolean)
      .join(', '),
    postcode: code,
    city: city && (form.country || !countryNamed(city)) ? city : null,
    country: form.country ?? country ?? null,
    certainty: lineLength > LONGEST_BLOCK_LINE || (!street && form.needsStreet) ? 1 : 2,
  };
}

/** The first postal address in the page's text. One that stands apart comes before one in running text. */
export function writtenAddress(source: FieldSource): PostalAddress | undefined {
  const { lines, text } = source;
  let inProse: PostalAddress | undefined;
  let placesLeft = MOST_PLACES;
  for (const [index, line] of lines.entries()) {
    if (line.text.length > 5 * LONGEST_BLOCK_LINE || !CODE_DIGITS.test(line.text)) continue;
    if (placesLeft-- === 0) break;
    const from = Math.max(lines[index - 1]?.start ?? 0, line.start - REACH);
    const window = text.slice(from, line.start + line.text.length);
    for (const form of POSTAL_FORMS) {
      for (const match of firstMatches(form.pattern, window, MOST_IN_A_LINE)) {
        if (from + match.index + match[0].length <= line.start) continue;
        const address = addressAt(source, match, from + match.index, form);
        if (address?.certainty === 2) return address;
        inProse ??= address;
      }
    }
  }
  return inProse;
}
