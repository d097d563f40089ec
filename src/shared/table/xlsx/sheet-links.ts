import { LIMITS } from '../limits.js';
import { type Archive, bomb } from './archive.js';
import { relationsOf } from './workbook.js';
import { relationId, xmlParser } from './xml.js';

const LINKS_START = /<(?:\w+:)?hyperlinks>/;
const OVERLAP = 40;
const MAX_LINKED_CELLS = 3_000_000;

/** The column (from 0) and the row (from 1) of a reference such as `C12`. */
export function position(reference: string): [column: number, row: number] {
  let [column, at] = [0, 0];
  for (; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return [column - 1, Number(reference.slice(at))];
}

export const cellKey = (column: number, row: number): number => row * LIMITS.columns + column;

/** A sheet's links by `cellKey`. They stand after the cells, so this takes a pass of its own. */
export async function readLinks(archive: Archive, path: string): Promise<Map<number, string>> {
  const links = new Map<number, string>();
  const relations = await relationsOf(archive, path);
  if (![...relations.values()].some(({ type }) => type === 'hyperlink')) return links;

  let linkedCells = 0;
  const parser = xmlParser(archive.name, {
    open(tag, attributes) {
      const target = tag === 'hyperlink' ? relations.get(relationId(attributes))?.target : undefined;
      if (!target) return;
      const [from = '', to = from] = (attributes.ref ?? '').split(':');
      const [[left, top], [right, bottom]] = [position(from), position(to)];
      const url = attributes.location ? `${target}#${attributes.location}` : target;
      for (let row = top; row <= bottom && left <= right; row++) {
        for (let column = left; column <= right; column++) {
          if (++linkedCells > MAX_LINKED_CELLS) throw bomb(archive.name);
          links.set(cellKey(column, row), url);
        }
      }
    },
  });
  let skipped: string | undefined = '';
  for await (const text of archive.text(path, LIMITS.sheetBytes)) {
    if (skipped === undefined) {
      parser.write(text);
      continue;
    }
    skipped = skipped.slice(-OVERLAP) + text;
    const start = skipped.search(LINKS_START);
    if (start < 0) continue;
    parser.write(skipped.slice(start));
    skipped = undefined;
  }
  return links;
}
