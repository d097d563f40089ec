import type { Row } from '../../../shared/table/cell.js';
import { bareName, quoted } from '../../../shared/table/names.js';
import { NoList } from '../../../shared/table/table-file.js';
import { UsageError } from '../../../shared/usage-error.js';
import { type CellSite, isPlaceholder, siteIn } from './cell-site.js';
import { NameRank, rankName, stemOf } from './column-names.js';

interface Column {
  index: number;
  name: string;
  rank: number;
  /** By sample row. */
  sites: (CellSite | undefined)[];
  filled: number;
  links: number;
  own: number;
}

const LISTED_NUMBERS = 12;
const AGREEMENT = 0.9;

function survey(name: string, index: number, sample: Row[]): Column {
  const sites = sample.map((row) => siteIn(row[index]));
  const own = sites.filter((site) => site?.isOwn);
  const filled = sample.filter((row) => index < row.length && !isPlaceholder(row[index])).length;
  const rank = rankName(name);
  // Many rows on one host are a directory's pages about the businesses.
  const isDirectory =
    rank < NameRank.variant && own.length > 2 && own.every((site) => site?.host === own[0]?.host);
  const links = sites.filter(Boolean).length;
  return { index, name, rank: isDirectory && rank >= 0 ? -0.5 : rank, sites, filled, links, own: own.length };
}

function holdsSites({ rank, filled, links, own }: Column): boolean {
  if (rank >= NameRank.variant) return own > 0;
  return rank > NameRank.other && own > 0 && own * 3 >= links && links * 2 >= filled;
}

/** Whether two columns name the same sites wherever both are filled, as a URL and its domain do. */
function agree(one: Column, other: Column): boolean {
  const pairs = one.sites.flatMap((site, row) =>
    site && other.sites[row] ? [site.host === other.sites[row].host] : [],
  );
  return pairs.length > 0 && pairs.filter(Boolean).length >= pairs.length * AGREEMENT;
}

function ambiguity(columns: Column[], source: string): UsageError {
  const names = columns.map(({ name }) => name);
  const numbers = columns.slice(0, LISTED_NUMBERS).map(({ index }) => index + 1);
  return new UsageError(
    `In ${source}, ${quoted(names, ' and ')} (columns ${numbers.join(' and ')}) could each hold the websites. ` +
      'Choose one with --column NAME or --column NUMBER.',
  );
}

/** A column and those that go on with it, such as `Website 2` or `contact:website`, in the order to try them. */
export function familyOf(names: readonly string[], index: number): number[] {
  const own = names[index] ?? '';
  const isVariant = (name: string): boolean => rankName(name) === NameRank.variant;
  const isKin = (name: string): boolean =>
    stemOf(name) === stemOf(own) && bareName(name) !== bareName(own) && (isVariant(name) || isVariant(own));
  const members = names.flatMap((name, at) =>
    at === index || isKin(name) ? { at, isLater: isVariant(name) } : [],
  );
  return members.sort((a, b) => Number(a.isLater) - Number(b.isLater)).map(({ at }) => at);
}

function bestOf(candidates: Column[], all: Column[], source: string): Column | undefined {
  const [best, ...others] = candidates.toSorted((a, b) => b.rank - a.rank || b.own - a.own);
  if (!best) return undefined;
  const rivals = others.filter((other) => other.rank === best.rank && !agree(best, other));
  // The sample may be a stretch of rows without a website.
  if (best.rank < NameRank.domain) {
    rivals.push(...all.filter(({ rank, links, filled }) => rank === NameRank.website && links === filled));
  }
  const family = familyOf(
    all.map(({ name }) => name),
    best.index,
  );
  const strangers = rivals.filter(({ index }) => !family.includes(index));
  if (strangers.length > 0)
    throw ambiguity(
      [best, ...strangers].toSorted((a, b) => a.index - b.index),
      source,
    );
  if (rivals.length > 0) return all[family[0] ?? best.index];
  return (
    others.find((other) => other.rank >= NameRank.domain && other.own > best.own && agree(best, other)) ??
    best
  );
}

/** The column that `--column` means: by name, else by number from 1. */
export function namedColumn(columns: string[], wanted: string, source: string): number {
  const spellings = [(name: string): string => name, bareName];
  for (const spell of spellings) {
    const matches = columns.flatMap((name, index) =>
      spell(name) && spell(name) === spell(wanted) ? index : [],
    );
    if (matches.length > 1)
      throw ambiguity(
        matches.map((index) => survey(columns[index] ?? '', index, [])),
        source,
      );
    if (matches[0] !== undefined) return matches[0];
  }
  if (/^[1-9]\d*$/.test(wanted) && Number(wanted) <= columns.length) return Number(wanted) - 1;
  throw new NoList(`${source} has no column ${quoted([wanted])}. Give --column one of ${quoted(columns)}.`);
}

/** Finds the column of websites by its header and by a sample of its cells. */
export function findWebsiteColumn(names: string[], sample: Row[], source: string): number {
  const columns = names.map((name, index) => survey(name, index, sample));
  const chosen =
    bestOf(columns.filter(holdsSites), columns, source) ??
    columns.find(({ rank }) => rank === NameRank.website) ??
    columns.find(({ rank, filled }) => rank >= NameRank.variant && filled === 0) ??
    columns.find(
      ({ rank, links, name }) =>
        columns.length === 1 && rank > NameRank.other && (links > 0 || /^url/i.test(name)),
    );
  if (chosen) return chosen.index;
  throw new NoList(`Found no column of websites in ${source}. Name one with --column: ${quoted(names)}.`);
}
