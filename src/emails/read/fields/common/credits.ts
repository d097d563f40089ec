import { HEADING_TAGS } from '../../html/tags.js';
import { lineage, namesOf } from '../../html/traversal.js';
import { isAboutTheSite, isInFooter, isLegalPage, lastCreditIn } from '../emails/rules/credit-context.js';
import { OWN_VOICE } from '../emails/rules/credits.js';
import type { FieldSource } from '../field-source.js';

const LOOK_BACK = 350;
/** On one line, a credit further away than this is part of another statement. */
const NEAR = 120;
const MOST_LINES = { legalPage: 8, elsewhere: 2 };

const CREDIT_BOX =
  /(?<![a-z])(?:(?:site|web|design|agency)[-_]?credits?|(?:designed|developed|made|site)[-_]?by)(?![a-z])/i;
/** A site's software has no phone and no staff, so what follows its credit is the business's again. */
const SOFTWARE =
  /^\W*(?:wordpress|shopify|wix|squarespace|weebly|godaddy|joomla|drupal|blogger|jimdo|webflow|hugo|jekyll|elementor|astra|woocommerce|prestashop)\b/i;
/** A label for whoever took the pictures or looks after the site, with its line. */
const WORK_ON_THE_SITE =
  /(?:^|\n)(?:web(?:site|seiten?)-?(?!betreib|inhab)\p{L}{5,}|bild(?:nachweis|quelle)\p{L}*|fotos?|photo(?:s| credits?)|crédits? photos?) ?:\s?[^\n]{0,120}$/iu;
/** Without these, "Web design" is as likely a service on offer as a credit. */
const NAMES_A_MAKER = /(?:\b(?:by|par|da|por|door|von|durch|przez|a[vf])|:)\s*$/i;

/**
 * Whether what stands at this offset of the visible text is someone else's: that of the site's maker, its host
 * or a regulator, whom the words before it introduce.
 */
export function isCredited({ text, view, page }: FieldSource, offset: number): boolean {
  const node = view.visible.nodeAt(offset);
  if (!node) return false;
  if (lineage(node, 4).some((element) => CREDIT_BOX.test(namesOf(element)))) return true;

  const from = Math.max(0, offset - LOOK_BACK);
  const before = text.slice(from, offset);
  if (WORK_ON_THE_SITE.test(before)) return true;
  const credit = lastCreditIn(before);
  if (!credit || credit.party === 'reviewer') return false;
  const between = before.slice(credit.end);
  if (SOFTWARE.test(between) || OWN_VOICE.test(between) || !isAboutTheSite(credit, before, node, page))
    return false;

  const [restOfLine = '', ...lines] = between.split('\n');
  const isLegal = isLegalPage(page);
  const isWorded =
    NAMES_A_MAKER.test(before.slice(credit.start, credit.end)) || /^[^.]{0,25}:|^ by /.test(between);
  if (lines.length === 0)
    return (
      credit.party !== 'designer' || (between.length <= NEAR && (isWorded || isLegal || isInFooter(node)))
    );

  const isUnder = (start: number, end: number, isIt: (tag: string) => boolean): boolean =>
    view.visible.runsIn(start, end).some((run) => lineage(run.node, 3).some(({ name }) => isIt(name)));
  const isMenuItem = isUnder(from + credit.start, from + credit.end, (tag) => tag === 'a');
  const hasNewSection = isUnder(from + credit.end + restOfLine.length + 1, offset + 1, (tag) =>
    HEADING_TAGS.has(tag),
  );
  if (isMenuItem || hasNewSection) return false;
  if (isLegal) return lines.length <= MOST_LINES.legalPage;
  // Outside an imprint, only a credit's own box holds more than its line.
  const box = lineage(view.visible.nodeAt(from + credit.start) ?? node, 2);
  const isInBox = lineage(node, 3).some(
    (element) =>
      box.includes(element) && element.children.length <= 7 && /^(?:p|small|span)$/.test(element.name),
  );
  return isWorded && lines.length <= MOST_LINES.elsewhere && (isInBox || restOfLine.trim().length <= 1);
}
