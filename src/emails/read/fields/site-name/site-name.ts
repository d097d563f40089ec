import { parse } from 'tldts';
import { digText, hasType } from '../../../../shared/json-ld.js';
import { textOf } from '../../html/page.js';
import { lineage, namesOf } from '../../html/traversal.js';
import { isBusiness, ownObjects } from '../common/structured-data.js';
import { fold } from '../common/words.js';
import type { FieldSource } from '../field-source.js';
import { copyrightHolders, namesIn } from './wording.js';

export interface SiteName {
  name: string;
  /** How much on the page speaks for it. */
  support: number;
}

/** One place on the page that gives names, and how much its word counts. */
type Place = [weight: number, names: string[]];

const LEAST_SUPPORT = 2;
const MOST_IMAGES = 12;

function logoNames({ page }: FieldSource): string[] {
  const logo = page
    .elements('img')
    .slice(0, MOST_IMAGES)
    .find((image) =>
      /logo|brand/i.test(
        [image.attribs.src?.slice(-60), image.attribs.alt, ...lineage(image, 3).map(namesOf)].join(' '),
      ),
    );
  const alt = logo?.attribs.alt ?? '';
  return /\.\w{3,4}$|_/.test(alt)
    ? []
    : namesIn(alt.replace(/\blog[oó]\p{L}*(?: (?:of|von|de|der|des|for)\b)?/giu, '')).slice(0, 1);
}

function placesOn(source: FieldSource): Place[] {
  const items = ownObjects(source).map(({ item }) => item);
  const textIn = (tag: string): string | undefined =>
    source.page
      .elements(tag)
      .slice(0, 1)
      .map((each) => textOf(each, 300))[0];
  const firstName = (text: string | undefined): string[] => namesIn(text).slice(0, 1);
  const title = namesIn(textIn('title') ?? source.meta('og:title'));
  return [
    [2, title],
    [0.6, title.slice(0, 1)],
    [
      2.5,
      namesIn(
        source.meta('og:site_name') ??
          source.meta('application-name') ??
          digText(
            items.find((item) => hasType(item, /^WebSite$/)),
            'name',
          ),
      ),
    ],
    [
      2.5,
      firstName(
        digText(
          items.find((item) => isBusiness(item) && 'name' in item),
          'name',
        ),
      ),
    ],
    [2, copyrightHolders(source.text)],
    [1.5, logoNames(source)],
    [0.5, firstName(textIn('h1'))],
    [0, firstName(source.lines[0]?.text)],
  ];
}

const wordsOf = (name: string): string[] =>
  name
    .split(/[\s-]+/)
    .map(fold)
    .filter(Boolean);
const withoutUmlauts = (key: string): string => key.replace(/([aou])e/g, '$1');

/** From 0 to 1: how much of the site's domain the name accounts for. */
function likeness(name: string, domain: string): number {
  const words = wordsOf(name).map(withoutUmlauts);
  const key = words.join('');
  // A domain is often the initials of a name that people say in full.
  if (key === domain) return /^[A-Z ]{2,7}$/.test(name) ? 0.6 : 1;
  const initials =
    name
      .match(/(?<!\S)\p{Lu}/gu)
      ?.map(fold)
      .join('') ?? '';
  if (
    domain.length >= 3 &&
    [
      initials,
      words
        .filter((word) => word !== 'of')
        .map((word) => word[0])
        .join(''),
    ].some((each) => each.startsWith(domain))
  )
    return 0.7;
  const shared = words.filter((word) => word.length > 2 && domain.includes(word)).join('').length;
  const covered = domain.length > 3 && key.includes(domain) ? 1 : Math.min(1, shared / domain.length);
  return 0.8 * covered;
}

/** A slogan or a list of services is long, and has small words or commas. */
function wordiness(name: string): number {
  const words = name.split(' ');
  const small = words.filter((word) => /^\p{Ll}{4,}/u.test(word)).length;
  return (
    0.7 * Math.max(0, words.length - 5) +
    (words.length > 2 ? 0.3 * small : 0) +
    (name.includes(',') ? 1 : 0) +
    (/ (?:in|à|en|für|for|near) /.test(name) ? 0.7 : 0)
  );
}

/** Among spellings of one name, people write the one with spaces and mixed case. */
const polish = (name: string): number =>
  (/\p{Lu}/u.test(name) && /\p{Ll}/u.test(name) ? 0.2 : 0) +
  (name.includes(' ') ? 0.1 : 0) -
  (/\.[a-z]{2,4}$/.test(name) ? 1.5 : 0);

/** The name that the most places on the page agree on, and that is most like the domain. */
export function readSiteName(source: FieldSource): SiteName | null {
  const places = placesOn(source);
  const { domainWithoutSuffix, subdomain } = parse(source.page.url, { allowPrivateDomains: true });
  const domains = [domainWithoutSuffix, subdomain?.replace(/^www\.?/, '')]
    .map((each) => withoutUmlauts(fold(each ?? '')))
    .filter(Boolean);

  let best: SiteName | null = null;
  for (const name of new Set(places.flatMap(([, names]) => names))) {
    const key = fold(name);
    const agreement = (other: string): number => {
      if (other === key) return 1;
      return Math.min(key.length, other.length) > 3 && (other.includes(key) || key.includes(other)) ? 0.5 : 0;
    };
    const votes = places.reduce(
      (sum, [weight, names]) => sum + weight * Math.max(0, ...names.map(fold).map(agreement)),
      0,
    );
    const support =
      votes +
      4 * Math.max(0, ...domains.map((domain) => likeness(name, domain))) +
      polish(name) -
      wordiness(name);
    if (support >= LEAST_SUPPORT && support > (best?.support ?? 0))
      best = { name, support: Math.round(support * 100) / 100 };
  }
  return best;
}
