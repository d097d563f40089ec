import { type FileSource, nameOf, readContent } from '../../shared/table/file-content.js';
import { quoted } from '../../shared/table/names.js';
import { UsageError } from '../../shared/usage-error.js';
import { isPlaceholder } from '../io/input/cell-site.js';
import { entryOf, isSharedDomain, kindOf } from './entry.js';
import { type ListPart, partsOf } from './list-lines.js';

export interface SuppressionList {
  entries: string[];
  /** What was guessed or passed over, in sentences for the user. */
  notes: string[];
}

const SEPARATOR = /[,;\t|]/;
const WORD = /[^\s\p{Cf},;|"<>()[\]{}]+/gu;
/** `Suite #4` and `#N/A` in a table's row are no comments, and an address may follow them. */
const COMMENT = /^(\s*[^\s,;|]*[@.][^\s,;|]* +|\s*)#(?:[ #].*|[^,;\t|]*)$/;
const NOT_A_ROW = /^\s*(?:"?sep=.|```|~~~)/;
const HEADER = /mail|domain|ad+ress|site|url|name|suppress|contact|\S\s+\S/i;
const EVERYONE_AT = /^'?\*?[@.]/;

/** Reads one file or sheet. */
class PartReader {
  readonly entries: string[] = [];
  readonly sharedDomains = new Set<string>();
  /** Lines that were surely meant as an entry. */
  readonly mistyped: number[] = [];
  /** Rows of a table that name nobody, as a CRM's contacts without an address do. */
  readonly empty: number[] = [];
  private hasHeader = false;
  private hasData = false;

  constructor(readonly part: ListPart) {
    part.lines.forEach((line, index) => this.read(line.replace(COMMENT, '$1'), index));
  }

  private read(line: string, index: number): void {
    if (NOT_A_ROW.test(line) || isPlaceholder(line)) return;
    const isRow = SEPARATOR.test(line);
    const found = (line.match(WORD) ?? []).flatMap((word) => {
      const entry = entryOf(word);
      return entry ? { word, entry } : [];
    });
    for (const { word, entry } of found) {
      const isIncidental = (isRow || this.hasHeader) && kindOf(entry) === 'domain' && !EVERYONE_AT.test(word);
      if (isIncidental && isSharedDomain(entry)) this.sharedDomains.add(entry);
      else this.entries.push(entry);
    }
    if (found.length > 0) this.hasData = true;
    else if (/\w@/.test(line)) this.mistyped.push(index);
    else if (!this.hasData && (isRow || HEADER.test(line))) {
      if (this.hasHeader && isRow) this.empty.push(index);
      this.hasHeader = true;
    } else if (isRow || (this.part.unit !== 'Line' && HEADER.test(line))) this.empty.push(index);
    else this.mistyped.push(index);
  }

  refusal(index: number): UsageError {
    const { unit, name, lines } = this.part;
    const shown = JSON.stringify(lines[index]?.slice(0, 60));
    return new UsageError(
      `${unit} ${index + 1} of ${name} holds no address or domain: ${shown}. Correct it or remove it.`,
    );
  }

  notes(): string[] {
    const { unit, name } = this.part;
    const [shared] = this.sharedDomains;
    const [empty] = this.empty;
    return [
      shared &&
        `${name} names ${quoted([...this.sharedDomains])}, which many people share. Only their listed addresses are suppressed. To suppress them all, write @${shared}.`,
      empty !== undefined &&
        `${unit} ${empty + 1} of ${name} is the first of ${this.empty.length} without an address or a domain.`,
    ].filter((note) => typeof note === 'string');
  }
}

/** Reads the addresses, domains and profiles in a file of any input format. A mistyped entry is refused. */
export async function readSuppressionList(source: FileSource): Promise<SuppressionList> {
  const file = { name: nameOf(source), notes: [] };
  const parts = await readContent(source, file, (content) => partsOf(content, file.name));
  const all = parts.map((part) => new PartReader(part));
  // A workbook's cover sheet is no list, but a file in which nothing at all is found is the wrong file.
  const lists = all.filter(({ entries }) => entries.length > 0);
  const readers = lists.length > 0 ? lists : all;
  for (const reader of readers) {
    const [line] = lists.length > 0 ? reader.mistyped : [...reader.mistyped, ...reader.empty];
    if (line !== undefined) throw reader.refusal(line);
  }
  const notes = [...file.notes, ...readers.flatMap((reader) => reader.notes())];
  // A failed export leaves such a file.
  if (lists.length === 0) notes.push(`${file.name} holds no entry, so it suppresses nobody.`);
  return { entries: [...new Set(lists.flatMap(({ entries }) => entries))], notes };
}
