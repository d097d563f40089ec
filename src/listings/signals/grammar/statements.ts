import { isHeading, labelOf, type Section, sectionNamed } from './sections.js';

/** A sentence, a bullet or a field. */
export interface Statement {
  /** As the seller wrote it. */
  text: string;
  /** What rules read: the same length, in lower case, with no hyphen inside a word. */
  words: string;
  section: Section | undefined;
  previous: Statement | undefined;
}

const WRAPPED_LINE = /\n(?<=[a-z,]{2}\n)(?=[a-z](?![a-z ]{1,30}:)|Not included)/g;
const SENTENCE_END =
  /[.!?…](?<!\b(?:[A-Z]|[Aa]pprox|[Aa]vg|[Ss]q|Sept?|Jan|Feb|Aug|Oct|Nov|Dec)\.)(?! No\b[.!]? *$)[.!?]* *(?=[A-Z"“(-]|$)|\. (?:(?=[\d$])(?<!\b(?:[Aa]pprox|[Aa]ppx|[Aa]vg|[Ee]xp|[Ee]st|Sept?|Jan|Feb|Aug|Oct|Nov|Dec)\. )|(?<=[a-z]{7}\. ))/;
const LIST_MARK = /[•›|*#✓✔▪●]+|- (?=[A-Z])(?<=\S{3}- )/;
/** Marketplaces often lose a seller's line breaks: "…in placeThe owner", "…NoFranchise: Yes". */
const LOST_BREAK = /(?=[A-Z][a-z]{2}|SBA)(?<=[a-z]{2}|No|[\d)%])|(?=\d{1,9} [a-z])(?<=[a-z]{4})/;
const BREAK = new RegExp([SENTENCE_END, LIST_MARK, LOST_BREAK].map(({ source }) => source).join('|'), 'g');
const BULLET = /^[-–•›*✓✔▪●\d]/;
const LONGEST_LIST_ITEM = 100;

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[-‑](?=[a-z])/g, ' ')
    .replaceAll('’', "'");
}

/** Parts a description into statements. A heading is none: it only names the section of what follows it. */
export function statementsIn(description: string): Statement[] {
  const statements: Statement[] = [];
  const lines = description.replace(WRAPPED_LINE, ' ').split('\n');
  let heading: Section | undefined;
  for (const [index, line] of lines.entries()) {
    if (index < lines.length - 1 && isHeading(line)) {
      heading = sectionNamed(line);
      continue;
    }
    const isListed = BULLET.test(line);
    if (!isListed && labelOf(line)) heading = undefined;
    let lineSection = heading;
    let opened: Section | undefined;
    for (const part of line.replace(BREAK, '\n').split('\n')) {
      const text = part.replace(/^[\s–-]+/, '').trimEnd();
      if (!text) continue;
      const label = labelOf(text);
      const named = label === undefined ? undefined : sectionNamed(label);
      // A field's label holds for its whole line. One in the midst of a line holds for a statement.
      if (named && line.startsWith(text)) lineSection = named;
      const section = named ?? opened ?? lineSection;
      opened = isHeading(text) ? sectionNamed(text) : undefined;
      if (!opened) statements.push({ text, words: plain(text), section, previous: statements.at(-1) });
    }
    if (!isListed && line.length > LONGEST_LIST_ITEM) heading = undefined;
  }
  return statements;
}
