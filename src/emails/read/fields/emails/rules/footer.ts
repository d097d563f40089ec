import { type AnyNode, isTag } from 'domhandler';
import { textOf } from '../../../html/page.js';
import { isInPageFooter } from '../../../html/regions.js';
import { pageKindOf, toWords } from '../../../links/page-kind.js';
import { hasPhoneOrPostalAddress } from '../text/postal-shapes.js';
import { localPartOf } from '../address.js';
import type { PageView } from '../page-view.js';
import { OWN_VOICE } from './credits.js';
import { isRoleWord } from './mailboxes.js';

const REACH = 200;
/** What parts the statements of a footer. */
const BREAK = /\n|[|•·]| [-–—/] |(?<=\p{L}{3}|\d)\. /u;
const SITE_WORD =
  /(?<!\p{L})(?:web\p{L}*|sit(?:e|es|o|io)|homepage|internet\p{L}*|hjemmeside\p{L}*|hemsida\p{L}*|nettside\p{L}*|\p{L}*sivut|stron[aęy]|stránky|honlap\p{L}*|сайт\p{L}*|theme|template|^\s*(?:design\p{L}*|diseño|ontwerp|gra(?:ph|f)i[ckqs]\p{L}*|(?:ph|f)oto\p{L}*))(?!\p{L})(?![\s:]*(?:www\.|http|[\w-]+\.[a-z]{2}))|サイト|网站/iu;
const LABEL =
  /^(?:.?|e ?(?:mail|post)\p{L}*|\p{L}*mail\p{L}*|courriel|mel|sahkoposti|\p{L}*почта|пошта|メール\p{L}*|\p{L}*[邮郵]\p{L}*|이메일|electronico|write|send|to|at|us|me|or|an|per|par|by|adress?e?|address|questions?|fragen)$/u;
const NO_NAME = /^(?:wordpress|wix|squarespace|shopify|tell|please|bitte)$/;

/** How a footer presents an address: as the business's, as its maker's, or in a way that leaves doubt. */
export type FooterRole = 'contact' | 'credit' | 'signed_in_footer' | 'in_footer';

/** The words that neither label an address nor name the business. */
function strangeWords(written: string, { business }: PageView): string[] {
  const text = written.replace(/©|copyright|all rights reserved/gi, '');
  const words = toWords(text);
  if (OWN_VOICE.test(text) || (words.split(' ').length <= 4 && pageKindOf(words) === 0)) return [];
  return (text.replace(/\S*@\S*/g, '').match(/\p{L}+/gu) ?? []).filter((word) => {
    const plain = toWords(word);
    return !LABEL.test(plain) && !isRoleWord(plain) && !business.hasInName(word);
  });
}

/** Whether a statement speaks of the site, and then names someone. */
function namesMaker(statement: string, view: PageView): boolean {
  const subject = SITE_WORD.exec(statement);
  const rest = subject ? statement.slice(subject.index + subject[0].length) : '';
  return strangeWords(rest, view).some(
    (word) => /^\p{Lu}\p{Ll}/u.test(word) && !NO_NAME.test(word.toLowerCase()) && !SITE_WORD.test(word),
  );
}

/** Judges an address that is not at the business's domain by what stands beside it. Undefined outside a footer. */
export function footerRoleOf(
  address: string,
  node: AnyNode,
  offset: number,
  view: PageView,
): FooterRole | undefined {
  const { text } = view.visible;
  if (!isInPageFooter(node, text, offset)) return undefined;
  const before = text.slice(Math.max(0, offset - REACH), offset);
  const [lead = '', earlier = ''] = before.split(BREAK).reverse();
  const [line = ''] = text.slice(offset, offset + REACH).split(BREAK, 1);
  // A cloak spells an address in small letters.
  const isPlain = line.toLowerCase().startsWith(address);
  const statement = `${lead} ${isPlain ? line.slice(address.length) : line.replace(/^[^\p{Lu}(,]*/u, '')}`;
  // A mailbox such as `office@` is a firm's, which may be the business's parent: its name proves nothing.
  const isPersonal = !isRoleWord(localPartOf(address));
  if (isPersonal && namesMaker(statement, view)) return 'credit';
  if (hasPhoneOrPostalAddress(statement)) return 'contact';

  const isNamed = strangeWords(statement, view).length > 0;
  const isLinkedName = isNamed && !lead.trim() && isTag(node) && !textOf(node, REACH).includes('@');
  const followsCredit = SITE_WORD.test(earlier) && !OWN_VOICE.test(statement);
  if (isLinkedName && followsCredit) return 'credit';
  const followsWords = !lead.trim() && strangeWords(earlier, view).length > 0;
  const isInContactBlock = hasPhoneOrPostalAddress(
    text.slice(Math.max(0, offset - REACH / 2), offset + REACH / 2),
  );
  if (isNamed || followsCredit || SITE_WORD.test(statement) || (followsWords && !isInContactBlock))
    return 'signed_in_footer';
  return isInContactBlock ? 'contact' : 'in_footer';
}
