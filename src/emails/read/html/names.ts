/** Tag and attribute names seen lately, by their hash. A new name takes the place of any other with its hash. */
const known: string[] = Array.from({ length: 4096 }, () => '');
const LONGEST_KEPT = 64;

/**
 * The lower-case name that stands at a place in a page. The same name gives the same string, which is
 * then compared by identity and used as a key at no cost. A fresh slice is hashed anew at each use.
 */
export function nameAt(html: string, start: number, end: number, hash: number): string {
  const slot = hash & (known.length - 1);
  const name = known[slot] ?? '';
  if (name.length === end - start && isAt(html, start, name)) return name;
  const written = html.slice(start, end).toLowerCase();
  if (written === name || written.length > LONGEST_KEPT) return written;
  // As a key it becomes V8's one copy of that string, and keeps no page alive.
  return (known[slot] = Object.keys({ [written]: true })[0] ?? written);
}

function isAt(html: string, start: number, name: string): boolean {
  for (let at = 0; at < name.length; at++) {
    if (html.charCodeAt(start + at) !== name.charCodeAt(at)) return false;
  }
  return true;
}
