const LISTED_NAMES = 12;

/** A header without case, accents, spaces and punctuation. */
export function bareName(header: string): string {
  return header
    .slice(0, 200)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The name of a column that came without one. */
export function unnamedColumn(index: number): string {
  return `column_${index + 1}`;
}

/** Names for a one-line message. */
export function quoted(names: string[], joint = ', '): string {
  const listed = names.slice(0, LISTED_NAMES).map((name) => JSON.stringify(name.slice(0, 40)));
  return listed.join(joint) + (names.length > LISTED_NAMES ? ', …' : '');
}
