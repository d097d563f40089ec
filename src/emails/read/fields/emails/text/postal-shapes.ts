const STREET =
  'st(?:reet)?|r(?:oa)?d|ave(?:nue)?|l(?:a)?ne?|drive|way|blvd|boulevard|square|place|rue|via|viale|piazza|corso|calle|avenida|av|plaza|rua|ul|ulica|ул';
const POSTAL = new RegExp(
  [
    // Postcodes: before a town, after a state, and the British, Canadian, Dutch, Polish, Portuguese and Japanese kinds.
    String.raw`(?<![\d©]|[\d©] |[\d.-])(?!(?:19|20)\d\d )(?:\d{4,5}|\d{3} \d\d|\d{4} ?[A-Z]{2}|\d\d-\d{3}|\d{4}-\d{3}) \p{Lu}\p{L}{2}`,
    String.raw`\b[A-Z]{2,3},? \d{4,5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d]\b|〒 ?\d{3}`,
    // Streets, with their number on either side.
    String.raw`\b\d{1,5}[a-z]?,? (?:\p{Lu}[\p{L}.']* ){0,3}(?:${capitalised(STREET)}|rue|avenue)(?!\p{L})`,
    String.raw`(?<!\p{L})(?:${capitalised(STREET)}|ul|ул)\.? (?:[\p{L}.']+,? ){1,4}\d`,
    String.raw`\p{L}(?:stra(?:ße|sse|at)|str\.|weg|gasse|platz|allee|laan|gatan|vägen|vej|gade|veien|katu| Straße) \d`,
  ].join('|'),
  'u',
);
const PHONE = /(?:\d[ ()./-]{0,2}){9}/;

function capitalised(words: string): string {
  return words.replace(/(?<=^|\|)\p{L}/gu, (letter) => letter.toUpperCase());
}

/** The first postcode or street in a text, with the rest of its line. */
export function postalAddressIn(text: string): string | undefined {
  const start = POSTAL.exec(text)?.index;
  return start === undefined ? undefined : text.slice(start).split('\n', 1)[0];
}

export function hasPhoneOrPostalAddress(text: string): boolean {
  return PHONE.test(text) || POSTAL.test(text);
}
