import type { Element } from 'domhandler';
import { parsePage } from '../../../html/page.js';
import { VisibleText } from '../../../html/visible-text.js';
import { cleanAddress, domainOf } from '../address.js';
import type { Business } from '../business.js';
import type { Folded } from '../fold/folder.js';
import { foldPage } from '../fold/page-scripts.js';
import { HOLE } from '../fold/values.js';
import type { Reader, Sighting } from '../reader.js';
import { isFreeMail } from '../rules/free-mail.js';
import { matchesIn } from '../text/matches.js';
import { MAILTO } from '../text/recipients.js';

const MAIL_FUNCTION = /mail|^mt$|spam|contact|addr|obfusc/i;
const MAX_STRINGS = 50;

/** The links and the text of what a script hands to the page, which may be markup. */
function contentsOf(output: string): string[] {
  if (!/@|&#|%40/.test(output)) return [];
  if (MAILTO.test(output)) return [output];
  const { document, all } = parsePage(output, '');
  const links = all.map(({ attribs }) => attribs.href ?? '').filter((href) => MAILTO.test(href));
  return [...links, new VisibleText(document).text];
}

/** An unknown part that touches an address may be the rest of it. */
const withoutIncomplete = (text: string): string =>
  text.replace(/[^\s?:,;]+/g, (word) => (word.includes(HOLE) ? '' : word));

/** A linked script's helper, such as CKEditor's `mt('info', 'acme.com')`, takes the parts in either order. */
function joinParts({ name, args }: Folded['calls'][number], business: Business): string | undefined {
  if (!MAIL_FUNCTION.test(name)) return undefined;
  const [a, b, c] = args.filter((part) => typeof part === 'string');
  return [`${a}@${b}`, `${a}@${b}.${c}`, `${b}@${a}`, `${c}@${b}.${a}`]
    .map((text) => (text.includes('undefined') ? undefined : cleanAddress(text)))
    .find(
      (address) =>
        address && (name === 'mt' || business.owns(domainOf(address)) || isFreeMail(domainOf(address))),
    );
}

function* sightingsOf(node: Element, source: string, folded: Folded, business: Business): Iterable<Sighting> {
  const isSpelledOut = (text: string): boolean => source.toLowerCase().includes(text);
  for (const output of [folded.written, ...new Set(folded.strings)].slice(0, MAX_STRINGS)) {
    for (const text of contentsOf(output).map(withoutIncomplete)) {
      if (MAILTO.test(text) || output === folded.written) {
        yield { node, text };
        continue;
      }
      // An address that a script merely passes on, to a tracker or a form, was never hidden nor shown.
      for (const match of matchesIn(text, business)) {
        if (!match.flaw && (!isSpelledOut(match.text) || output.includes('</')))
          yield { node, text: match.text };
      }
    }
  }
  for (const call of folded.calls.slice(0, MAX_STRINGS)) {
    const text = joinParts(call, business);
    if (text) yield { node, text };
  }
}

/** Scripts that build an address from constants: Joomla 1.5 to 3, Email Encoder, Enkoder and home-made ones. */
export const scripts: Reader = {
  method: 'script',
  *read(view) {
    for (const { node, source, folded } of foldPage(view))
      yield* sightingsOf(node, source, folded, view.business);
  },
};
