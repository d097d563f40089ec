import { posix } from 'node:path';
import { getFormatFromId } from 'numfmt';
import { UsageError } from '../../usage-error.js';
import { Archive } from './archive.js';
import { type NumberText, numberText } from './number-text.js';
import { readXml, relationId, RichText } from './xml.js';

export interface Sheet {
  name: string;
  path: string;
  isHidden: boolean;
}

/** What the sheets of a workbook share. */
export interface Workbook {
  archive: Archive;
  sheets: Sheet[];
  strings: string[];
  numberText(style: number): NumberText;
}

interface Relation {
  type: string;
  /** A path in the archive, or the URL of a link. */
  target: string;
}

const LONGEST_FORMAT = 255;

/** What a part refers to, by id. */
export async function relationsOf(archive: Archive, part: string): Promise<Map<string, Relation>> {
  const relations = new Map<string, Relation>();
  const folder = posix.dirname(part);
  await readXml(archive, posix.join(folder, '_rels', `${posix.basename(part)}.rels`), {
    open(_, { Id, Type = '', Target = '' }) {
      const type = posix.basename(Type);
      if (Id)
        relations.set(Id, {
          type,
          target: type === 'hyperlink' ? Target : posix.resolve('/', folder, Target).slice(1),
        });
    },
  });
  return relations;
}

function partOf(relations: Map<string, Relation>, wanted: string): string {
  return [...relations.values()].find(({ type }) => type === wanted)?.target ?? '';
}

async function readStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  await readXml(archive, path, {
    open: (tag) => rich.open(tag),
    close: (tag, text) => (tag === 'si' ? strings.push(rich.take()) : rich.close(tag, text)),
  });
  return strings;
}

/** The number format of each cell style. */
async function readFormats(archive: Archive, path: string): Promise<string[]> {
  const custom = new Map<string, string>();
  const formats: string[] = [];
  let isCellStyle = false;
  await readXml(archive, path, {
    open(tag, { numFmtId = '0', formatCode = '' }) {
      if (tag === 'numFmt') custom.set(numFmtId, formatCode.slice(0, LONGEST_FORMAT));
      if (tag === 'xf' && isCellStyle)
        formats.push(custom.get(numFmtId) ?? getFormatFromId(Number(numFmtId)) ?? '');
      if (tag === 'cellXfs') isCellStyle = true;
    },
    close(tag) {
      if (tag === 'cellXfs') isCellStyle = false;
    },
  });
  return formats;
}

/** Read here, since exceljs takes nearly twice the time and over twice the memory for 200,000 rows. */
export async function readWorkbook(chunks: AsyncIterable<Buffer>, name: string): Promise<Workbook> {
  const archive = await Archive.open(chunks, name);
  const main = partOf(await relationsOf(archive, ''), 'officeDocument');
  const relations = await relationsOf(archive, main);
  const sheets: Sheet[] = [];
  let countsFrom1904 = false;
  await readXml(archive, main.endsWith('.xml') ? main : '', {
    open(tag, attributes) {
      if (tag === 'workbookPr') countsFrom1904 ||= /^(?:1|true)$/.test(attributes.date1904 ?? '');
      const relation = tag === 'sheet' ? relations.get(relationId(attributes)) : undefined;
      if (relation?.type !== 'worksheet' || !archive.has(relation.target)) return;
      sheets.push({
        name: attributes.name ?? '',
        path: relation.target,
        isHidden: /hidden/i.test(attributes.state ?? ''),
      });
    },
  });
  if (sheets.length === 0) {
    throw new UsageError(
      `${archive.name} is a zip file but no XLSX workbook. Unpack it, or save the list as XLSX or CSV.`,
    );
  }
  const formats = await readFormats(archive, partOf(relations, 'styles'));
  const texts: NumberText[] = [];
  return {
    archive,
    sheets,
    strings: await readStrings(archive, partOf(relations, 'sharedStrings')),
    numberText: (style) => (texts[style] ??= numberText(formats[style] ?? '', countsFrom1904)),
  };
}
