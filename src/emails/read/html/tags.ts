import { wordSet } from './word-set.js';

export const VOID_TAGS =
  wordSet(`area base basefont br col embed frame hr img input keygen link meta param source
  track wbr`);

export const HEADING_TAGS = wordSet('h1 h2 h3 h4 h5 h6');

const ENDS_PARAGRAPH = `address article aside blockquote center details dir div dl fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hr main menu nav ol p pre section table ul`;

/** Elements whose edges separate words. */
export const BLOCK_TAGS =
  wordSet(`${ENDS_PARAGRAPH} body br button caption dd dialog dt html iframe input label
  legend li marquee noframes noscript option select summary svg td template text textarea th tr`);

/** Elements whose text is never shown in the page. */
export const UNSHOWN_TAGS = wordSet('script style title textarea datalist metadata desc');

const ends = (starts: string, ended: string): [string, ReadonlySet<string>][] =>
  [...wordSet(starts)].map((name) => [name, wordSet(ended)]);

/** For a start tag, the open elements that it ends without an end tag. */
export const IMPLIED_ENDS = new Map([
  ...ends(ENDS_PARAGRAPH, 'p head'),
  ...ends('li', 'li p'),
  ...ends('dd dt', 'dd dt p'),
  ...ends('td th', 'td th p'),
  ...ends('tr', 'tr td th p'),
  ...ends('tbody tfoot', 'thead tbody tr td th p'),
  ...ends('option optgroup', 'option'),
  ...ends('body', 'head'),
  ...ends('a', 'a'),
]);
