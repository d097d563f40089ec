import type { Section } from './sections.js';

/** What a sentence says of the words that a rule matched in it. */
export type Stance = 'fact' | 'possibility' | 'denial' | 'unsettled';

/** The words of a clause around a match. */
export interface Setting {
  before: string;
  after: string;
}

/** Where a denial's reach ends. "No experience needed" and "don't miss" deny nothing that follows. */
const END_OF_DENIAL =
  /[,;:(]| [-–—] |\b(?:so|and|with|needed|required|longer able|necessary|miss|due|to ensure)\b/;
const DENIED_BEFORE =
  /(?:\b(?:no|not(?! only| just)|never|without|cannot|nor|neither|non|zero|unable|unwilling|lacks?|exclud\w+)|n't) (?:\S+ ){0,5}$/;
const DENIED_FROM_AFAR =
  /\b(?:far from|anything but|not (?:\w+ )?for (?:some(?:one|body)|anyone|those|people|buyers?)\b.*) $/;
const DENIED_IN_LIST = /\b(?:no|without) (?:\w+ ){0,3}\w+, (?:\w+ ){0,4}n?or $/;
const OPENS_DENIED_LIST = /\b(?:no|without) (?:\w+ ){0,3}\w+, $/;
const IS_ALTERNATIVE = /\bn?or\b/;
const DENIED_AFTER =
  /^\w*(?: \w+){0,2}?(?:\?? ?[:?-] ?(?:no?|none|n\/a|0%?|not (?:available|offered|eligible))(?: ?$|[.,!]| \w+:)| need not apply|,? (?:(?:is|are|will) )?(?:not|no longer|isn't|won't) (?:be |being |an? )?(?:available|included|offered|possible|considered|option|accepted|provided|issue|concern|risk|problem)| (?:is )?(?:unavailable|unlikely))/;

/** Neither a claim nor an offer: an empty field, an application, a demand on the buyer, a bill. */
const UNSETTLED_AFTER =
  /^(?: \w+){0,2}?(?:: (?:not disclosed|undisclosed|unknown|tb[ad]|contact|call|ask|inquire)\b| (?:is |are )?(?:pending|in progress|to be paid)| costs? \$)/;
const UNSETTLED_BEFORE =
  /\b(?:buyers? (?:must|should|needs? to) (?:be|have|get)(?: \w+){0,4} |pay(?:s|ing)? off (?:an?|the|its) |(?:learn|ask) (?:how|about) .*)$/;

/** These suppose all the rest of their clause. */
const SUPPOSING =
  /\b(?:could|would|might|may|should|can(?! (?:enjoy|expect|count|rely|benefit|step|own|be (?:yours|seen)))|if(?! you(?:'re| are) (?:looking|seeking))|(?:opportunities|options|avenues|strategies) (?:\w+ ){0,3}(?:includ|exist|such as)\w*|(?:by|through) (?:add|offer|introduc|launch|hir|implement|creat|develop|expand|increas)ing|convert\w*|(?:project|expect|forecast|anticipat|predict)(?:ed|ing)|(?:expect|forecast|anticipate|we project)s?|projections?|plan(?:s|ning)? to)\b/g;
/** These suppose only the next few words. An opportunity to buy the business supposes nothing. */
const PROSPECT =
  /\b(?:potential(?:ly)?|possib\w+|future|further|(?:opportunit\w+|options?|ability|room|scope|runway|poised|positioned|primed|ready|platform|foundation) (?:to|for|of)(?! (?:\w+ ){0,4}(?:acquire|own|purchase|buy|take over|step|invest)\b)|^(?:add|offer|introduce|launch|hire|create|start|build|expand|implement|develop)|(?<=, |or |to )(?:add|introduce|launch))\b(?: (?!with\b|and (?:an?|has|is)\b)[^ ,:]+){0,6} $/;
/** What the business has already is a fact, even in the middle of a supposition. */
const BACK_TO_FACT =
  /\b(?:already|currently|presently|(?:its|their|our|the) (?:current|existing|established)|(?:with|on|given|leverag\w+) (?:its|their|our)|and (?:the|this) (?:business|company)(?= $| runs| has| is)|(?:that|which|and|it) (?:has|is|generates|enjoys|boasts))\b/;
const POSSIBLE_AFTER =
  /^\w*(?: \w+)? (?:potential|prospects|possibilit\w+|options?|opportunities|(?:is )?possible|(?:could|can) be (?:added|introduced|obtained|achieved))\b/;
const HAS_HAPPENED =
  /\b(?:has|have|had|currently|already|last year|since|grew|increased|is up|are up|is growing)\b/;

function isDenied({ before, after }: Setting, matched: string): boolean {
  if (DENIED_FROM_AFAR.test(before) || DENIED_IN_LIST.test(before) || DENIED_AFTER.test(after)) return true;
  if (OPENS_DENIED_LIST.test(before) && (/^,? n?or /.test(after) || IS_ALTERNATIVE.test(matched)))
    return true;
  return DENIED_BEFORE.test(before.split(END_OF_DENIAL).at(-1) ?? '');
}

function isSupposed({ before, after }: Setting): boolean {
  const supposed = [...before.matchAll(SUPPOSING)].at(-1);
  if (supposed && !BACK_TO_FACT.test(before.slice(supposed.index))) return true;
  return PROSPECT.test(before) || POSSIBLE_AFTER.test(after);
}

/** Under a heading such as "Growth & Expansion", only what is told as having happened is a fact. */
export function stanceOf(setting: Setting, matched: string, section: Section | undefined): Stance {
  const { before, after } = setting;
  if (section === 'prospects' && !HAS_HAPPENED.test(before + matched)) return 'possibility';
  if (UNSETTLED_BEFORE.test(before) || UNSETTLED_AFTER.test(after)) return 'unsettled';
  if (isDenied(setting, matched)) return 'denial';
  return isSupposed(setting) ? 'possibility' : 'fact';
}
