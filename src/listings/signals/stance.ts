/** What a sentence says of the words that a rule matched in it. */
export type Stance = 'stated' | 'denied' | 'imagined' | 'unsettled';

/** Where a denial's reach ends. "No experience needed" and "don't miss" deny nothing that follows. */
const CLAUSE_BREAK =
  /[,;:(]| [-–—] |\b(?:but|however|although|though|while|because|so|and|with|needed|required|necessary|miss)\b/i;
const DENIED_BEFORE =
  /(?:\b(?:no|not(?! only| just)|never|without|cannot|nor|neither|non|zero|unable|unwilling|lacks?)|n['’]t)[ -](?:\S+ ){0,5}$/i;
const DENIED_FROM_AFAR =
  /\b(?:far from|anything but|not (?:\w+ )?for (?:some(?:one|body)|anyone|those|people|buyers?)\b.*) $/i;
const DENIED_IN_LIST = /\b(?:no|without) (?:[\w-]+ ){0,2}[\w-]+, (?:(?:[\w-]+ ){1,3})?(?:or|nor) $/i;
const OPENS_DENIED_LIST = /\b(?:no|without) (?:[\w-]+ ){0,2}[\w-]+, $/i;
const DENIED_AFTER =
  /^(?: [\w-]+){0,2}?(?: ?[:?-] ?(?:no?|none|n\/a|not (?:available|offered|eligible))(?: ?$|[.,!])| need not apply| (?:(?:is|are|will) )?(?:not|no longer|isn['’]t|won['’]t) (?:be |being |an? )?(?:available|included|offered|possible|considered|option|accepted|provided|issue|concern|risk|problem)| (?:is )?(?:unavailable|unlikely))/i;
/** Neither a claim nor an offer: an empty field, an application, a demand on the buyer, a bill. */
const UNSETTLED_AFTER =
  /^(?: [\w-]+){0,2}?(?:: (?:not disclosed|undisclosed|unknown|tbd|contact|call|ask|inquire)\b| (?:is |are )?(?:pending|in progress|to be paid)| costs? \$)/i;
const UNSETTLED_BEFORE =
  /\b(?:buyers? (?:must|should|needs? to) (?:be|have|get)(?: [\w-]+){0,3} |pay(?:ing)? off (?:an?|the|its) )$/i;
const IMAGINED_BEFORE =
  /\b(?:could|would|might|can (?:easily )?(?:be|become|add)|potential(?:ly)?|possibility|opportunit(?:y|ies) (?:to|for|includes?|exists?)|(?:room|runway|poised|positioned|ready) (?:to|for)|by (?:adding|offering|introducing|launching|hiring)|convert\w*|if)\b/i;
const IMAGINED_AFTER =
  /^(?: [\w-]+)? (?:potential|opportunities|(?:is )?possible|(?:could|can) be (?:added|introduced))\b/i;
/** Fields about what a buyer might do, or about other businesses. */
const IMAGINED_FIELD =
  /^(?:growth (?:&|and) expansion|opportunities for growth|expansion potential|(?:market outlook|competition)[^:]{0,20}):/i;

/** Judges a match from the words of its line before it, and of its sentence on both sides. */
export function stanceOf(line: string, before: string, after: string): Stance {
  if (IMAGINED_FIELD.test(line)) return 'imagined';
  if (UNSETTLED_BEFORE.test(before) || UNSETTLED_AFTER.test(after)) return 'unsettled';
  if (DENIED_FROM_AFAR.test(before)) return 'denied';
  const clause = before.split(CLAUSE_BREAK).at(-1) ?? '';
  if (DENIED_BEFORE.test(clause) || DENIED_IN_LIST.test(before) || DENIED_AFTER.test(after)) return 'denied';
  if (OPENS_DENIED_LIST.test(before) && /^,? n?or /.test(after)) return 'denied';
  return IMAGINED_BEFORE.test(before) || IMAGINED_AFTER.test(after) ? 'imagined' : 'stated';
}
