import type { Statement } from '../grammar/statements.js';
import { anyOf, BUSINESS, FIRST_PREDICATE, gap, OWNER, raw } from '../grammar/vocabulary.js';
import { signal } from '../signal.js';

const EXPLAINS_SALE =
  /^reason:|\breasons? (?:for|of|to|behind) (?:\w+ )?(?:sale|sell|let go)|\b(?:selling|sell|sale|sold|liquidating|exit\w*) (?:\w+,? ){0,3}(?:due to|because|owing to|in order to|so (?:that|he|she|they|i|we)|to (?:focus|pursue|concentrate|spend|move|look after|care for|be (?:closer|near|with)))|\b(?:forc|prompt)\w+ (?:\w+ ){0,2}(?:sale|sell)|\bwhy (?:\w+ ){1,3}(?:selling|for sale)|^(?:due|owing) to .*\b(?:sell|selling|sale)\b|\bselling (?:for|as|since) (?:other|health|personal|family|the owner|i|we)\b|\bfor sale as\b|\bmust sell\b/;

/** A cause, given with a word for being on sale or with the owner's having to stop. */
const CAUSE = /\b(?:due to|because|owing to|reason)\b/;
const ON_SALE = new RegExp(
  raw`\b(?:(?:^|is )(?:only |being |now )?(?:on the market|listed|available|offered)(?: only)? (?:due to|because|owing to)|reason (?:it|this|the ${BUSINESS}) is (?:available|listed|on the market)|(?:${OWNER}|i|we) (?:is |are |am )?(?:can ?not|can't|(?:can )?no longer(?: able to)?|unable to) (?:continue|run|operate|manage|keep (?:the|it|up)))\b`,
);

/** Where the sale is explained, one word is enough. */
const isReason = ({ section, words }: Statement): boolean =>
  section === 'reason' || EXPLAINS_SALE.test(words) || (CAUSE.test(words) && ON_SALE.test(words));

/** A wish or a plan is a reason too. */
const AS_REASON = { when: isReason, isOffer: true };

const OTHER_WORK = raw`(?:other|another|new|different|second|primary|main|core) (?:\w+ ){0,2}?(?:business|interest|venture|opportunit|project|commitment|endeavou?r|career|compan|investment|industry|job|challenge|obligation|pursuit|work\b|direction|field|priorit|passion|goal)`;
const ELSEWHERE = raw`(?:out of|out|away|abroad|overseas|back|interstate|closer|to (?!(?:\w+ )?(?:other|another|new|different|the next) (?!state|city|country|area)))`;
/** A practice's owner goes by profession. */
const SELF = `(?:${OWNER}|i|we|he|she|doctor|dentist|physician|(?<=the )(?:family|couple|partners))`;
/** A wish is a reason, so "would like to" is read past. */
const wishing = (most: number): string => raw`(?:(?!(?:not?|never|\w+n't) )[^ ;]+ ){0,${most}}?`;
const WANTS = raw`(?:(?:is|are|now|(?:looking|wants?|wish(?:es)?|plan(?:s|ning)?|needs?|ready|decided) (?:to|for)) ){0,3}`;
/** Staff retire too, and so do the customers of some trades. */
const NOT_OTHERS = raw`(?<!\b(?:technician|employee|manager|competitor|boomer|client|customer|people|senior|you|your|earlier|advisor)s? (?:\w+ ){0,2})`;

export const reasonForSale = signal({
  title: 'Reason for sale',
  weight: 6,
  grades: {
    retirement: 1,
    health: 0.8,
    relocation: 0.7,
    family: 0.6,
    partnership: 0.5,
    'other interests': 0.4,
    burnout: 0.3,
    silent: 0.25,
    distress: 0,
  },
  cue: /retir|health|medical|\bill|reloca|mov(?:e|ing)|leaving|other|\bnew|career|reason|sell(?!er)|sale\b|sold|liquidat|burn|passed|no longer|pursu|elsewhere|family|partners|due to|because|owing to|time job|too many|to school|to focus on|a (?:larger|bigger)|have (?:the |enough )?time|care for/,
  section: 'reason',
  rules: [
    {
      value: 'distress',
      ...AS_REASON,
      pattern: anyOf(
        'bankrupt|losing money|unprofitable|under ?capitali[sz]ed|financial (?:difficult|hardship|trouble|problem|issue|constraint)|declining|debt|afford',
        raw`(?:lack of|short of|out of|not enough|insufficient) (?:\w+ )?(?:capital|fund|money|cash|financ)`,
      ),
    },
    {
      value: 'health',
      ...AS_REASON,
      pattern: anyOf(
        raw`(?:health|medical)\b(?! (?:care|practice|business|food|spa|industry|cent|clinic|field|school))|ill(?:ness)?\b|unwell|sick|injur|surgery|cancer|disab|accident|passed away|passing|death|died|deceased|estate sale`,
      ),
    },
    {
      value: 'retirement',
      ...AS_REASON,
      pattern: anyOf(raw`retir|slow(?:ing)? down|age(?:ing)?\b|aging|(?:getting|too) old|succession`),
    },
    {
      value: 'relocation',
      ...AS_REASON,
      pattern: anyOf(
        raw`relocat(?!able)|[ei]m+igrat|migrat|mov(?:e|ed|ing)\b(?! (?:on|onto|into|in|towards?|forward)\b| to (?:\w+ )?${OTHER_WORK})`,
        raw`leaving (?!(?:the |this )?(?:industry|business|trade|field|profession|to|for))|(?:returning|going) (?:back|home|overseas|abroad)|out(?:side)? of (?:the )?(?:state|area|country)|too far|distance|commute|job transfer|shifting|li(?:ves?|ving) (?:overseas|abroad|in another|(?:\w+ ){0,2}away)`,
      ),
    },
    {
      value: 'family',
      ...AS_REASON,
      pattern: anyOf(
        raw`family\b(?! (?:business|owned|run))|divorce|personal(?! interest)|baby|newborn|pregnan|maternity|grand(?:kids|children)|(?:my|our|his|her|their|young|elderly) (?:kids|children|parents|mother|father)`,
      ),
    },
    {
      value: 'partnership',
      ...AS_REASON,
      pattern: anyOf(raw`(?<!(?:growth|strategic|for an?) )partner|shareholder`),
    },
    {
      value: 'other interests',
      ...AS_REASON,
      pattern: anyOf(
        OTHER_WORK,
        raw`career|profession\b|stud(?:y|ies)\b|something (?:new|else|different)|(?:too many|multiple|several|\d) (?:business|project)|pursu|focus|concentrat|mov(?:e|ing) on|back to school`,
        raw`(?:full time|got an?|took an?) job|job offer|change (?:of|in) (?:direction|industry)|(?:for|needs?|wants?) a change|(?:business|work) commitments|non core|(?:bigger|better|larger) (?:opportunit|project|venture|business)`,
      ),
    },
    {
      value: 'burnout',
      ...AS_REASON,
      pattern: anyOf(
        raw`burn(?:ed|t)? ?out|tired|exhausted|(?:no|lack of|not enough|(?:not|n't) have (?:the |enough )?) ?time|too busy|(?:unable|not able|cannot|can't) (?:\w+ ){1,5}time|need a break`,
      ),
    },
    // Elsewhere, health, retirement and moving are also what businesses sell.
    {
      value: 'health',
      pattern: anyOf(
        raw`(?:health|medical) reasons?|ill health`,
        raw`health (?:issues?|concerns?|conditions?|problems?)(?<!\b(?:treat|patient|client|mental|behavioral|diagnos|address|people|senior|such as|customer|those|women|woman|with)[^.]{0,60})`,
        raw`${OWNER}'?s?'? (?:\w+ )?(?:health\b|illness|death|passing)|${OWNER} ${gap(2)}(?:passed away|is ill\b)`,
      ),
    },
    {
      value: 'retirement',
      isOffer: true,
      pattern: anyOf(
        raw`${SELF}\b'?s?'?,? ${wishing(9)}(?=retir)${NOT_OTHERS}retir(?:es?|ed|ing|e?ment)\b(?! (?:communit|home|plan|account|fund|living|village))`,
        raw`(?=retiring|to retire|ready|time|prepar|plan)${NOT_OTHERS}(?:retiring (?:${SELF}|after|from)|to retire\b|(?:ready|time|prepar\w+|plan\w*) (?:on|for) (?:\w+ )?retir)`,
        raw`(?:then|before) retir(?:e|ing)\b(?<=\b${OWNER} ${wishing(24)}\w+ \w+)`,
        raw`(?:due to(?: \S+){0,3}|because of|and enjoy|approaching|nearing|seeking|pending|upcoming|planned) retirement\b(?! (?:communit|plan))|retirement (?:sale|forces|nears|of the ${OWNER})|^retir(?:ing|ement)(?:$|,| and)`,
      ),
    },
    {
      value: 'relocation',
      isOffer: true,
      pattern: anyOf(
        raw`${SELF}(?:'re|'m)? (?:(?:is|are|am|has|have|must|needs? to|will be|recently) ){0,2}(?:relocat(?:ing|ed|e)\b(?! (?:the|to (?:a|our|its)))|[ei]mmigrating|moving ${ELSEWHERE}|moved (?:out of|away|abroad|overseas|to (?:another|a different) (?:state|city|country)))`,
        raw`${OWNER} ${FIRST_PREDICATE}${WANTS}(?:relocat\w+(?! (?:the|it|to (?:a|our|its))\b)|mov(?:e|ing)(?:$|,| and| ${ELSEWHERE})|leaving the (?:country|state|area))`,
        raw`due to (?:\w+ )?relocation|${OWNER}'?s?'? relocation`,
      ),
    },
    {
      value: 'other interests',
      isOffer: true,
      pattern: anyOf(
        raw`${SELF}\b ${wishing(10)}(?:pursu\w+|focus\w* on|concentrat\w+ on|mov\w+ (?:[io]n ?to|towards?)|explor\w+|(?:busy|occupied|overextended) with|time (?:to|for|on)) (?:on )?(?:an? |his |her |their |my |our )?${OTHER_WORK}`,
        raw`(?:pursue|pursuing|focus on|busy with|due to) other (?:business|interest|venture|opportunit|commitment)`,
        raw`${OWNER} (?:has|have) too many (?:businesses|projects)|${OWNER} (?:has|have) other (?:business )?(?:interest|commitment|priorities|obligations|businesses (?:that|to)\b)|(?:focus|attention) is (?:now )?elsewhere`,
        raw`${OWNER} ${WANTS}(?:(?:start(?:ing)? )?a new (?:venture|challenge|career)|chang\w+ careers?)`,
        raw`${OWNER} (?:(?:has|have|is|are|recently|just|since) ){0,3}(?:(?:start|launch|open|purchas|acquir)(?:ed|ing)|bought) (?:another|a (?:different|larger|bigger)) (?:\w+ )?(?:business|company|venture)\b(?! (?:account|line|card|vehicle))`,
        raw`${OWNER} (?:(?:has|have|is|are|recently|just) ){0,3}(?:(?:tak(?:en|ing)|took|accept(?:ed|ing)) an? (?:\w+ ){0,2}(?:job|position)\b|(?:going back|returning) to school)`,
        raw`${SELF} (?:now )?(?:wants?|wish(?:es)?|needs?|would like) to (?:pursue|(?:focus|concentrate) on) (?:that|his|her|my) (?:\w+ ){0,2}(?:business|company|career|venture)\b`,
      ),
    },
    {
      value: 'family',
      pattern: anyOf(
        raw`(?:due to|for|because of) (?:\w+ )?(?:family|personal) (?:reasons|circumstances|matters|issues|commitments|obligations)`,
        raw`${OWNER} ${FIRST_PREDICATE}${WANTS}(?:spend (?:more )?time with|(?:take )?care (?:for|of)) (?:\w+ ){0,2}(?:family|mother|father|parents?|children)`,
        raw`${OWNER} (?:has|have) (?:an? )?family (?:obligation|commitment|emergency|issue|matter)`,
      ),
    },
    {
      value: 'burnout',
      pattern: anyOf(
        raw`${OWNER} (?:(?:is|are) burn(?:ed|t) out|(?:does|do)(?: not|n't) have (?:the |enough )?time to (?:run|manage|operate|devote|dedicate)|no longer ha(?:s|ve) (?:the )?time)`,
      ),
    },
    {
      value: 'distress',
      pattern: anyOf(
        raw`${SELF} (?:no longer ha(?:s|ve)|(?:do|does) not have|lacks?|ran out of) (?:enough |the )?(?:cash|capital|funds|money)`,
      ),
    },
  ],
});
