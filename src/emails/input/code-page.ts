import chardet from 'chardet';

const WINDOWS_PAGE = new Map([
  ['ISO-8859-1', 'windows-1252'],
  ['ISO-8859-2', 'windows-1250'],
  ['ISO-8859-9', 'windows-1254'],
]);

/** The likeliest legacy encoding of text that is not Unicode. */
export function guessCodePage(sample: Buffer): string {
  const name = chardet.detect(sample) ?? 'windows-1252';
  return WINDOWS_PAGE.get(name) ?? name;
}
