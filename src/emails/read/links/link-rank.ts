import { pageKindOf, toWords } from './page-kind.js';
import { PAGE_KINDS } from './vocabulary.js';

/** More words than this make a headline ("ten things about bread"), not a page's name. */
const MOST_WORDS = 5;
const INHERITED_KIND = 3;
/** Pages of this kind are tried only when there is room. */
export const LAST_RESORT = PAGE_KINDS.length - 1;
/** A shop's and a blog's own pages, which may have any word in their names. */
export const LISTED =
  /\/(?:products?|collections|tags?|category|cart|login|sign-?in|wp-login\.php|20\d\d\/\d\d)(?:\/|$)/i;
const BRANCH =
  /^(.*\/(?:locations?|stores?|branch(?:es)?|offices?|clubs?|clinics?|salons?|restaurants?|hotels?|filialen?|standorte?|agences?|sedi)\/)([^/]+)/i;

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function kindOfName(name: string): number | undefined {
  const words = toWords(name);
  const kind = pageKindOf(words);
  if (kind === undefined) return undefined;
  return kind === 0 || words.split(' ').length <= MOST_WORDS ? kind : undefined;
}

/** "Contact us" is a contact page wherever a site keeps it. */
const isPlainName = (label: string): boolean =>
  /^(?:[ck]onta[ckt]?t\p{L}{0,2}(?: us)?|impressum)$/iu.test(label) && label !== label.toLowerCase();

function bestKind(names: string[]): number | undefined {
  const kinds = names.flatMap((name) => kindOfName(name) ?? []);
  return kinds.length > 0 ? Math.min(...kinds) : undefined;
}

/** A page under `/contact/` or `/about/` with a name of its own is about something else, more often than not. */
function kindOfRoute(segments: string[]): number | undefined {
  const isName = (segment: string): boolean =>
    /\p{L}{2}/u.test(segment) && !/^(index|default|tabid|[a-z]{2})$/i.test(segment);
  const own = bestKind(segments.filter(isName).slice(-1));
  const inherited = bestKind(segments);
  return (
    own ??
    (inherited === undefined || inherited === LAST_RESORT ? undefined : Math.max(inherited, INHERITED_KIND))
  );
}

/** The kind counts most, then a path that names it over a label alone, then being under this page, then the shorter path. */
export function rankOf(url: URL, labels: string[], folder: string): number | undefined {
  const split = (text: string): string[] =>
    decoded(text)
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .split(/[/?&=#]/)
      .map((part) => part.replace(/\.[a-z]{3,5}$/i, ''));
  const [path, query] = [split(url.pathname + url.hash), split(url.search)];
  const byPath = Math.min(kindOfRoute(path) ?? Infinity, bestKind(query) ?? Infinity);
  const named = Math.min(byPath, bestKind(labels) ?? Infinity);
  if (named === Infinity) return undefined;
  const isListed = LISTED.test(url.pathname) && !LISTED.test(folder) && !labels.some(isPlainName);
  const kind = isListed ? PAGE_KINDS.length : named;
  const words = toWords(
    [...path, ...query]
      .join(' ')
      .slice(folder.length > 1 && url.pathname.startsWith(folder) ? folder.length : 0),
  );
  return (
    kind * 100 +
    (kind === byPath ? 0 : 50) +
    (url.pathname.startsWith(folder) ? 0 : 25) +
    Math.min(words.split(' ').length + (url.search ? 1 : 0), 24)
  );
}

/** The rank of a page by its URL alone, if that names a kind. */
export function rankOfUrl(url: URL): number | undefined {
  return rankOf(url, [], '/');
}

/** True for a page of another branch than the one whose page this is. */
export function isOtherBranch(url: URL, here: URL): boolean {
  const [, branches, own] = BRANCH.exec(here.pathname) ?? [];
  if (!branches || !own) return false;
  const [, , other] = BRANCH.exec(url.pathname) ?? [];
  return (
    url.pathname.startsWith(branches) &&
    other !== undefined &&
    other !== own &&
    kindOfName(other) === undefined
  );
}
