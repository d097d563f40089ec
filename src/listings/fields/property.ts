import { dig } from '../../shared/json-ld.js';
import { parsePositiveMoney } from './money.js';
import { AMOUNT, sentencesIn } from './prose.js';
import { appState, type Evidence, firstValue, type Found, type Rule, terms } from './rules.js';

const PROPERTY = String.raw`(?:real estate|real property|(?<!intellectual )property|freehold|(?:land (?:and|&) )?buildings?(?: (?:and|&) land)?)`;
const FIELD = /^(?:real estate|property|freehold)(?: (?:value|price|included))?$/i;
const APART =
  /\b(?:not included|exclud|separate|in addition|additional|extra\b|also (?:available|for sale)|available for|option)|^(?:no|false|leased?)\b/i;
const WITHIN = /\binclud(?:ed|es|ing)\b|\bof which\b|^(?:yes|true)\b/i;
const VALUED = [
  String.raw`\b${PROPERTY},? \(?(?:(?:is|was|which|recently|been|has|valued?|appraised|worth|priced?|at|of|approx\w*|about) ){1,5}(${AMOUNT})`,
  String.raw`\b${PROPERTY} \(?(${AMOUNT})(?! ?(?:per|a |\/))`,
  String.raw`(${AMOUNT}) (?:is|in|of|for|worth of) (?:the )?${PROPERTY}\b(?! (?:improve|upgrade|renovat|tax|manage|material|sales|commission))`,
].map((pattern) => new RegExp(pattern, 'i'));
const SAYS_INCLUDED = new RegExp(
  String.raw`\b(?:price|sale) includes (?:the )?${PROPERTY}|\b${PROPERTY} (?:is |are )?(?:not )?included\b`,
  'i',
);

function valueIn(sentence: string): string | undefined {
  if (/\brent\b|\bmonth|\/ ?mo\b/i.test(sentence)) return undefined;
  return VALUED.map((pattern) => pattern.exec(sentence)?.[1]).find(Boolean);
}

const describedValue: Rule = (evidence) =>
  sentencesIn(evidence.description).map((sentence) => ({ text: valueIn(sentence), layer: 'description' }));

/** What the premises are worth, whether or not the price includes them. */
export function propertyValue(evidence: Evidence): Found<number> | undefined {
  const parse = (text: string): number | undefined =>
    parsePositiveMoney(text.replace(/^owned\W*/i, '')) ?? undefined;
  return firstValue(evidence, parse, [appState('realEstateValue'), terms(FIELD), describedValue]);
}

const describedInclusion: Rule = (evidence) =>
  sentencesIn(evidence.description)
    .filter((sentence) => !sentence.includes(':') && (valueIn(sentence) ?? SAYS_INCLUDED.test(sentence)))
    .map((text) => ({ text, layer: 'description' }));

/** BizBuySell stars a figure that the price leaves out, and BizQuest's state has false for a blank. */
export function propertyIncluded(evidence: Evidence): Found<boolean> | undefined {
  if (dig(evidence.page.detailState, 'realEstateIncludedInAskingPrice') === true)
    return { value: true, layer: 'app_state' };
  const parse = (text: string): boolean | undefined =>
    APART.test(text) || /^\S+ ?\*$/.test(text) ? false : WITHIN.test(text) || undefined;
  return firstValue(evidence, parse, [terms(FIELD), describedInclusion]);
}
