import { decodeHTML } from 'entities';
import { tidy } from '../../../html/visible-text.js';
import { fromPercent } from '../encodings.js';
import { withSigns } from './signs.js';

export const MAILTO = /^mailto:/i;

/** The recipients of a `mailto:` URL as plain text, without its subject and body. */
export function recipientsOf(url: string): string {
  const [path = '', query = ''] = decodeHTML(url).split(/\?(.*)/s);
  const more = [...`&${query}`.matchAll(/&(?:to|cc)=([^&]*)/gi)].map(([, value]) => value);
  // Editors double the scheme, encode twice, and write `&` or a space for `?`.
  const first = fromPercent(fromPercent(path))
    .replace(/(?:mailto:\s*|https?:)\/*/gi, ' ')
    .replace(/[?&\s](?:subject|body|bcc)=.*/is, '');
  return withSigns(tidy([first, ...more.map((value) => fromPercent(value ?? ''))].join(' ')))
    .replace(/ ?@ ?/g, '@')
    .replace(/(?<=@[\w-]{1,63}),(?=(?:com|net|org|[a-z]{2})\s*$)/, '.');
}
