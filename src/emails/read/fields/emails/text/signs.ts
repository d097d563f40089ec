const FENCED_AT = / ?[[({/](?:at|ät|a|@)[\])}/] ?/gi;
const FENCED_DOT = / ?[[({/](?:dot|punkt|\.)[\])}/] ?/gi;
/** These may be part of a name, so they stand for the `@` only where there is none. */
const LOOSE_AT = /(?<=^ ?[a-z][\w.+-]*)[ _-][Aa][Tt][ _-]|(?<=[a-z\d])AT(?=[a-z\d])/;
const LOOSE_DOT = /[ _-](?:dot|DOT)[ _-]|(?<=[a-z\d])DOT(?=[a-z])/g;

/** Puts the signs back into a value that can only be an address, such as a link's target. */
export function withSigns(value: string): string {
  const text = value.replace(FENCED_AT, '@').replace(FENCED_DOT, '.');
  return text.includes('@') ? text : text.replace(LOOSE_AT, '@').replace(LOOSE_DOT, '.');
}
