import { fold } from '../common/words.js';
import { isLegalPage } from '../emails/rules/credit-context.js';
import type { FieldSource } from '../field-source.js';
import { STREET } from '../site-address/postal-forms.js';
import type { Mention } from './mention.js';
import { namesInList } from './names.js';
import { RANK } from './roles.js';

const LONGEST_LINE = 70;
/** A street with its number, a postcode with its city, or a register's number. */
const ADDRESS_LINE =
  /^(?:\p{L}[\p{L}.' -]{2,40},? \d{1,4} ?[a-zA-Z]?(?:$|[,/ -])|\d{1,5},? \p{L}|(?:IČO?|NIP|KvK|SIRE[NT]|P\.? ?IVA)\b)/u;
const CONTACT_LINE = /^(?:\p{L}{1,12}[.:]* ?)?(?:\S+@\S+|\+?[\d (][\d ()./-]{7,})/u;
const IMPRINT_START =
  /^(?:impressum|imprint|mentions légales|angaben gem|(?:dienste)?anbieter|informationspflicht|offenlegung|legal notice)/i;
/** Places that are named after people. */
const PLACE =
  /(?<!\p{L})(?:ha[ul]s|hall|house|park|plaza|tower|mall|hotel|villa|casa|saint|st|sankt|san|santa|port|fort|lake|mount|edificio|c\/o)(?!\p{L})/iu;
/** After this, an imprint goes on to other parties. */
const MOST_IMPRINT_LINES = 4;

/** People whose name stands right above the business's postal address or its number, as a sole trader's does. */
export function* peopleInLetterheads({ lines, page, view }: FieldSource): Generator<Mention> {
  const host = fold(view.business.hosts.join(' '));
  const isLegal = isLegalPage(page);
  let imprintStart = -Infinity;
  for (const [index, { text, start }] of lines.entries()) {
    if (isLegal && text.length < 80 && IMPRINT_START.test(text)) imprintStart = index;
    const [, head = '', rest] =
      /^([^,@\d]{5,70}?)(?:(?:,| [|–-]) (.*)| (\S+@\S+))?$/.exec(text.slice(0, 2 * LONGEST_LINE)) ?? [];
    if (!/\p{Lu}.* \p{Lu}/u.test(head) || STREET.test(head) || PLACE.test(head)) continue;
    const below = [rest, lines[index + 1]?.text].flatMap((each) => each ?? []);
    const isOpening = index - imprintStart <= MOST_IMPRINT_LINES;
    const hasAddress = below.some(
      (each) =>
        each.length < LONGEST_LINE && ADDRESS_LINE.test(each) && (STREET.test(each) || /^\D/.test(each)),
    );
    const hasContact = text.includes('@') || below.some((each) => CONTACT_LINE.test(each));
    if (!isOpening && !hasAddress && !hasContact) continue;

    // The firm's name or a title may stand before the person's.
    const [first = '', ...others] = head.split(' ');
    const afterFirst = host.includes(fold(first)) || hasContact ? others.join(' ') : '';
    for (const words of [head, afterFirst]) {
      const names = namesInList(words).filter(({ last }, _, all) => last && all[0]?.isEvident);
      if (names.length === 0) continue;
      const rank = isOpening || hasAddress ? RANK.named : RANK.staff;
      for (const name of names)
        yield {
          name,
          rank,
          offset: start,
          snippet: `${text} ${rest ? '' : (below[0] ?? '')}`,
          isCard: !isLegal,
        };
      break;
    }
  }
}
