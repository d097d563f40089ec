import { isTag, type Text } from 'domhandler';
import { type Page, textOf } from '../../html/page.js';
import { UNSHOWN_TAGS } from '../../html/tags.js';
import { cleanPhone, countryOf, phoneKey } from './phone-number.js';

const MAX_CANDIDATES = 12;
const MAX_WRITTEN = 100;
const FEWEST_DIGITS = 7;
const LABEL_REACH = 40;
const MAX_BLANKS = 20;
const NUMBER = /(?:\(?\+ ?|\()?\d(?:[ \u00a0\u202f()./\u2010-\u2015-]{0,3}\d){6,16}/g;
const TEL_LINK = /^\s*(?:tel|callto):\/{0,2}([\d\s+()./-]{7,40})/i;
const LABEL =
  /(?:(?<!\p{L})(?:t[eé]l(?:[eé](?:f[oó]n[oe]?|phone|foon))?|phone|ph|fon|tlf|tfno|call(?: us)?|mobile?|m[oó]vil|cell|тел(?:ефон)?|t(?=[.:]))(?: (?:at|on|now|today|no|nr|number))*|電話(?:番号)?|电话|[☎📞])[\s.:：#-]*$/iu;
const FAX = /(?:fax|факс|(?<!\p{L})f(?=[.:]))[\s.:：#-]*$/iu;
const DATE_OR_HOURS = /^\d{1,2}[./]\d{1,2}[./]\d{4}$|^\d{4}-\d\d-\d\d$|^\d{1,2}\.\d\d ?[-–] ?\d{1,2}\.\d\d/;

function* linkedNumbers(page: Page): Generator<string> {
  for (const link of page.elements('a')) {
    const href = link.attribs.href?.slice(0, 120);
    if (!href?.includes(':')) continue;
    const number = TEL_LINK.exec(href.replaceAll('%20', ' ').replace(/%2b/i, '+'))?.[1];
    if (number && !/fax/i.test(textOf(link, LABEL_REACH))) yield number;
  }
}

function isShown({ parent }: Text): boolean {
  return !(parent && isTag(parent) && UNSHOWN_TAGS.has(parent.name));
}

/** The words before a text node, where its label may stand. */
function wordsBefore(texts: readonly Text[], index: number): string {
  const near = texts.slice(Math.max(0, index - MAX_BLANKS), index);
  return near.findLast((text) => isShown(text) && text.data.trim() !== '')?.data ?? '';
}

/** Numbers in the text that follow a word like "Phone", or start with a country code. */
function writtenNumbers({ texts }: Page): string[] {
  const numbers: string[] = [];
  for (let index = 0; index < texts.length && numbers.length < MAX_WRITTEN; index++) {
    const text = texts[index];
    if (text && text.data.length >= FEWEST_DIGITS && isShown(text) && text.data.search(NUMBER) !== -1)
      numbers.push(...markedIn(text.data, wordsBefore(texts, index)));
  }
  return numbers;
}

function* markedIn(text: string, before: string): Generator<string> {
  const earlier = before
    .slice(-4 * LABEL_REACH)
    .trimEnd()
    .slice(-LABEL_REACH);
  let left = MAX_WRITTEN;
  for (const { 0: number, index } of text.matchAll(NUMBER)) {
    const lead = (earlier + text.slice(Math.max(0, index - LABEL_REACH), index)).trimEnd();
    const isMarked = /^\(?\+/.test(number) || LABEL.test(lead.slice(-LABEL_REACH));
    if (!isMarked || FAX.test(lead) || DATE_OR_HOURS.test(number)) continue;
    if (left-- === 0) return;
    yield number;
  }
}

/** The page's phone numbers: declared ones first, then links, then text. */
export function readPhones(page: Page, declared: string[]): string[] {
  const country = countryOf(page.url);
  const seen = new Set<string>();
  const phones: string[] = [];
  for (const numbers of [declared, linkedNumbers(page), writtenNumbers(page)]) {
    for (const written of numbers) {
      const spelling = (written.includes('+') ? '+' : '') + phoneKey(written);
      if (seen.has(spelling)) continue;
      if (seen.add(spelling).size > MAX_CANDIDATES) return phones;
      const phone = cleanPhone(written, country);
      if (phone) phones.push(phone);
    }
  }
  return phones;
}
