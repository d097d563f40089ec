import { anyOf, BUSINESS, CUSTOMER, gap, MARKET, OWNER, raw, TAKINGS } from '../grammar/vocabulary.js';
import { signal } from '../signal.js';

const MEASURE = raw`(?:${TAKINGS}|enroll?ment|membership|(?:${CUSTOMER}|member) (?:base|count|list)|clientele|volume|numbers)`;
/** Words between a subject and its verb. They bring in no second subject. */
const AUXILIARIES = raw`(?:(?:has|have|had|is|are|was|were|been|also|both|that|which|only|still|now|since|keeps?|more than|almost|\w+ly|(?:and|&) ${TAKINGS}|(?:in |for |from )?(?:\d{4}|last year)|(?:at|of|for) th(?:e|is) ${BUSINESS}|this year|ytd) ){0,4}`;
/** "Sales for the first quarter", "revenue from repairs". "Sales of" a thing are as often the market's. */
const QUALIFIED = raw`(?:(?:over|during|in|for|from|through) (?:(?!${MARKET}\b|and |which |that )\w+ ){1,4}?(?=(?:has|have|is|are|was|were|grew|rose|fell|increased) ))?`;
/** "…are strong and" in "Sales are strong and growing". */
const PRAISED = raw`(?:(?:is|are|been|remains?) (?:very )?(?:strong|solid|healthy|good|great|high|busy|steady|stable|consistent|predictable|profitable|successful|established|thriving),? (?:and|&) )?`;
const TO_VERB = raw`${QUALIFIED}${PRAISED}${AUXILIARIES}`;
const SINCE = raw`(?:over|from|on|than|of|since) (?:last|the (?:prior|previous)|20\d\d)`;
const RISING = raw`(?:gr[eo]wn?(?<!grow)|grows|growing|increas(?:ed|es|ing)|ris(?:en|ing)|rose|climb(?:ed|ing)|doubled|tripled|jumped|soar(?:ed|ing)|skyrocket(?:ed|ing)|surged|(?:gone|going|went) up|improv(?:ed|ing)|expanding|(?:trending|continues? to trend) up|on an? (?:\w+ )?(?:rise|climb|incline)|up (?:(?:by |over |about |nearly )?\d|${SINCE}|\w+ly|this year|year (?:over|on|to))|up$|(?:\d+% )?(?:higher|ahead) ${SINCE}|on the rise|continues? to (?:grow|increase|rise|climb|expand))`;
/** "A growing business community" and "growing sales tax" are not this business's growth. */
const NOT_A_MODIFIER = raw`\b(?! (?:${MARKET}|district|park|opportunit|model|team|tax|by \w+ing|through|owners))`;
/** "…landscape design…" in "a growing landscape design firm". */
const TRADE = raw`(?:(?!(?:${MARKET}|franchise|with|in|for|of|number|list)\b)\w+ ){0,4}`;
const LASTING = raw`(?:year (?:over|on|after) year|yoy|y\/y|month (?:over|on) month|constant|double digit|triple digit|consistent|steady|sustained|continuous|continual|consecutive|annual|organic|\d+(?:%|x)\+?)`;
const SHOWN = raw`(?:experienc(?:ed|ing)|seen|seeing|saw|continues? to (?:see|show|enjoy|experience)|show(?:n|s|ed|ing|casing)|demonstrat(?:ed|es|ing)|achieved|enjoy(?:ed|s|ing)|posted|had|led to|resulted in|driven|maintained|delivered|(?:history|record|years) of)`;
const GROWTH = raw`(?<!(?:${MARKET}|job|economic|future|for|personal|hair) )(?:growth|expansion(?<=rapid expansion))\b(?! (?:potential|available|opp|prospect|strateg|plan|partner|${MARKET}|(?:in|of) (?:the|this) (?:\w+ )?${MARKET}))`;

export const growth = signal({
  title: 'Growth',
  weight: 3,
  grades: { growing: 1, stable: 0.6, silent: 0.3, declining: 0 },
  cue: /gr[oe]w|creas|ris(?:e|ing)|rose|climb|doubl|tripl|jump|improv|higher|lower|ahead|record|\bup(?:ward)?\b|expan|declin|drop|dipp|suffer|f[ae]ll|down|cagr|turnaround|stea|stable|consisten|flat|soar|skyrocket|surged|slipped|trend|best|beat|better|exceed|surpass/,
  notAbout: 'market',
  rules: [
    {
      value: 'declining',
      pattern: anyOf(
        raw`(?:${MEASURE}|business) ${TO_VERB}(?:declin|decreas|dropp|slipped|dipp|suffer|lower ${SINCE}|fell\b|fall(?:en|ing)|slow(?:ed|ing)|(?:gone |trending )?down(?= (?:\d|by|from|this|since|due|in|slightly)|$))`,
        raw`(?:declining|decreasing|falling|(?:decline|drop|decrease|downturn) in) ${TAKINGS}|${TAKINGS} decline|turnaround (?:opportunity|situation)`,
      ),
    },
    {
      value: 'growing',
      pattern: anyOf(
        raw`${MEASURE} ${TO_VERB}${RISING}`,
        raw`(?:this|is an?|(?:own|buy|acquire|purchase) an?|^an?) (?:\w+,? (?:and )?){0,2}(?<!fastest )growing,? ${TRADE}(?:${BUSINESS}|franchise|brand)${NOT_A_MODIFIER}`,
        raw`(?:has|have) (?:\w+ly )?(?:increased|grown|doubled) (?:in |its |their )?${MEASURE}`,
        raw`^(?:consistently|steadily|rapidly) growing$|^growth of \d|^growing (?:with|every|year|(?:at |by )?\d+%|\w+ly)|^growing,? (?!this|the|your)${TRADE}${BUSINESS}${NOT_A_MODIFIER}`,
        raw`(?<=, |\b(?:new|small|healthy|strong|stable) and )growing ${TRADE}${BUSINESS}${NOT_A_MODIFIER}`,
        raw`(?:profitable|successful|established|thriving),? (?:and|&) (?:still |\w+ly )?growing\b(?! (?:\w+ ){0,2}${MARKET})`,
        raw`(?:${MEASURE}|${BUSINESS}) ${AUXILIARIES}on an upward|(?<!track )record (?:breaking )?(?:${TAKINGS}|year)\b(?! (?:keeping|of))`,
        raw`(?:${BUSINESS}|brand|we|it) ${PRAISED}${AUXILIARIES}(?:grew|grown|growing|grows(?= (?:every|each|year))|doubled|tripled|continues to grow)\b(?! (?:to be|into|its reputation|a |in (?:the|our|popularity)|${MARKET}))`,
        raw`${OWNER} (?:has|have) (?:continued to grow|grown) (?:the|this) (?:business|company) (?:\w+ly|by|each|every|year)`,
        raw`(?:growing|increasing) (?:year (?:over|on|after) year|every year|each year)`,
        raw`(?:${TAKINGS}|business) trends? ${AUXILIARIES}(?:very )?(?:positive|upward)|(?:positive|upward) (?:${TAKINGS} )trend`,
        raw`(?:was|is|had|having|be) (?:our|its|their|the) best year(?! to)|on (?:pace|track) to (?:beat|exceed|surpass) (?:last|20\d\d)|(?:each|every) year (?:is|has been) better than`,
        raw`growing (?:list|base|roster) of (?:\w+ ){0,2}${CUSTOMER}s`,
        raw`(?:and|and is|has|have|ve) (?:been |now |since |still )?(?:\w+ly )?(?:grew|grown|growing|expanded(?= \w+ly)) (?:\w+ly|fast|at|to (?:\d|over)|every|each|year|by|over|from|\d|more than|${MEASURE})`,
        raw`(?:${OWNER}|we|i) ${gap(3)}(?:grew|grown|increased|doubled|tripled) (?:the |its |our )?${MEASURE}`,
        raw`(?<!(?:by|(?<!(?:history|record|years) )of|for|in|on|to|(?<!(?:consistent|steady|strong|stable) )and|while|\w+ing|,) )(?:increasing|rising) (?:(?!the|its|your|their)\w+ )?${MEASURE}${NOT_A_MODIFIER}`,
        raw`(?<!(?:by|of|for|in|on|keep|continue|fastest|large|like|other) )growing,? (?:(?:and|&) (?:\w+ ){1,2})?(?:${MEASURE}|${BUSINESS})${NOT_A_MODIFIER}`,
        raw`(?:rapidly|fast|steadily|quickly|(?:profitable|successful|established|thriving),? (?:and|&)) (?:growing|expanding),? ${TRADE}${BUSINESS}${NOT_A_MODIFIER}`,
      ),
    },
    {
      value: 'growing',
      pattern: anyOf(
        raw`${LASTING},? (?:(?!expected|projected|potential|for|to|with)\w+,? ){0,2}?${GROWTH}`,
        raw`${SHOWN} ${gap(4)}${GROWTH}`,
        raw`(?:strong|impressive|solid|positive|rapid|significant|continued|excellent|exceptional|substantial|tremendous) (?:${TAKINGS} ${GROWTH}|growth in ${TAKINGS})`,
        raw`${TAKINGS} (?:cagr|growth ${gap(4)}(?:of|has|is|was|averag\w+|exceed\w+) ${gap(2)}\d)|^strong growth$|high growth,? ${TRADE}${BUSINESS}${NOT_A_MODIFIER}|(?:strong|proven|impressive|upward) growth (?:trajectory|record|history|trend)`,
        raw`'s rapid ${GROWTH}|${GROWTH} (?:(?:over|in|for|during) the (?:last|past)|since)|growth (?:is|has been) (?:strong|steady|consistent)|growth (?:every|each|year (?:over|on|after)) year`,
        raw`${LASTING} (?:${TAKINGS} increases?|increases? (?:in|of) ${TAKINGS})|${TAKINGS} ${gap(3)}${SHOWN} an increase`,
        raw`\d(?:%|x)\+? (?:growth|increase) in (?:\w+ )?${TAKINGS}`,
      ),
    },
    {
      value: 'stable',
      pattern: anyOf(
        raw`(?:stable|steady|consistent|flat),? (?:and )?(?:(?!(?:of|in|with|and|for|to|the|an?|source|stream)\b)\w+,? ){0,3}${TAKINGS}\b(?! (?:team|staff|margin|lead|process))`,
        raw`(?:steady|consistent) (?:stream|flow) of ${TAKINGS}|consistent year (?:over|on|after|to) year (?:performance|results)`,
        raw`${TAKINGS} ${TO_VERB}(?:remained |stayed |held )?(?:very )?(?:stable|steady|flat|consistent|consistently (?:strong|between|around|above|over|at))\b`,
      ),
    },
  ],
});
