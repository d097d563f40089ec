import { LIMITS } from '../limits.js';
import { type Archive, bomb } from './archive.js';
import { relationsOf } from './workbook.js';
import { relationId, xmlParser } from './xml.js';

const RANGES_START = /<(?:\w+:)?(?:mergeCells|hyperlinks)[\s>]/;
const OVERLAP = 40;
const MAX_CELLS = 3_000_000;

/** What a sheet says of whole ranges, by `cellKey`. */
export interface SheetRanges {
  links: Map<number, string>;
  /** The last row of each cell that is merged downwards. */
  mergedUntil: Map<number, number>;
}

/** The column (from 0) and the row (from 1) of a reference such as `C12`. */
export function position(reference: string): [column: number, row: number] {
  let [column, at] = [0, 0];
  for (; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return [column - 1, Number(reference.slice(at))];
}

export const cellKey = (column: number, row: number): number => row * LIMITS.columns + column;

async function* fromFirstRange(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let skipped: string | undefined = '';
  for await (const text of texts) {
    if (skipped === undefined) yield text;
    else {
      skipped = skipped.slice(-OVERLAP) + text;
      const start = skipped.search(RANGES_START);
      if (start < 0) continue;
      yield skipped.slice(start);
      skipped = undefined;
    }
  }
}

/** The ranges stand after the cells, so they take a pass of their own. */
export async function readRanges(archive: Archive, path: string): Promise<SheetRanges> {
  const ranges: SheetRanges = { links: new Map(), mergedUntil: new Map() };
  const relations = await relationsOf(archive, path);
  let cells = 0;
  const set = <T>(map: Map<number, T>, key: number, value: T): void => {
    if (++cells > MAX_CELLS) throw bomb(archive.name);
    map.set(key, value);
  };
  const parser = xmlParser(archive.name, {
    open(tag, attributes) {
      const [from = '', to = from] = (attributes.ref ?? '').split(':');
      const [[left, top], [right, bottom]] = [position(from), position(to)];
      if (tag === 'mergeCell' && bottom > top) set(ranges.mergedUntil, cellKey(left, top), bottom);
      const target = tag === 'hyperlink' ? relations.get(relationId(attributes))?.target : undefined;
      if (!target) return;
      const url = attributes.location ? `${target}#${attributes.location}` : target;
      for (let row = top; row <= bottom && left <= right; row++) {
        for (let column = left; column <= right; column++) set(ranges.links, cellKey(column, row), url);
      }
    },
  });
  for await (const text of fromFirstRange(archive.text(path, LIMITS.sheetBytes))) parser.write(text);
  return ranges;
}
