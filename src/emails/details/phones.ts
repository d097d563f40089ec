import { type AnyNode, isTag, isText, type Text } from 'domhandler';
import { type Page, textOf } from '../html/page.js';
import { UNSHOWN_TAGS } from '../html/tags.js';
import { following } from '../html/traversal.js';
import { cleanPhone, countryOf, phoneKey } from './phone-number.js';

const MAX_CANDIDATES = 12;
const MAX_WRITTEN = 100;
const FEWEST_DIGITS = 7;
const LABEL_REACH = 40;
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

function isShownText(node: AnyNode): node is Text {
  return isText(node) && !(node.parent && isTag(node.parent) && UNSHOWN_TAGS.has(node.parent.name));
}

/** Numbers in the text that follow a word like "Phone", or start with a country code. */
function writtenNumbers({ document }: Page): string[] {
  const numbers: string[] = [];
  let before = '';
  for (
    let node: AnyNode | null = document;
    node && numbers.length < MAX_WRITTEN;
    node = following(node, document)
  ) {
    if (!isShownText(node)) continue;
    const text = node.data;
    if (text.length >= FEWEST_DIGITS && text.search(NUMBER) !== -1) numbers.push(...markedIn(text, before));
    if (text.charCodeAt(0) > 0x20 || text.trim() !== '') before = text;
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
