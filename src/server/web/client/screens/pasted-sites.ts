/** The sites in a text that holds nothing else. For any other text, such as cells from a sheet, there are none. */
export function pastedSites(text: string): string[] {
  const words = text.split(/[\s;]+|,(?=\s|$|[\p{L}\d-]+\.|https?:)/iu).filter(Boolean);
  return !text.includes('\t') && words.every((word) => /^[^@]+\.[^@]+$/.test(word)) ? words : [];
}
