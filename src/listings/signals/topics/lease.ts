import type { Statement } from '../grammar/statements.js';
import { anyOf, BUSINESS, gap, NUMBER, raw, toNumber } from '../grammar/vocabulary.js';
import { signal, type SignalRule } from '../signal.js';

type Term = 'long' | 'short';
type Groups = Partial<Record<string, string>>;

/** A buyer who cannot count on the premises this long has a risk to price in. */
const SAFE_YEARS = 3;
const RENEWABLE =
  /(?<!\b(?:no|without|not) (?:an |renewal )?)\b(?:options?\b(?! to (?:buy|purchase))|renewable|renewals?\b(?<=y(?:ea)?rs? \w+)|extension)/;

const PROPERTY = raw`(?:real estate|real property|property(?<!intellectual property)|buildings?|land|freehold)\b(?! (?:lease|manage|agen|tax|material|suppl|permit|sign|owners))`;
const END_DATE = raw`(?:\b(?<end>20\d\d)\b|\d\/(?:\d\d?\/)?(?<shortEnd>[2-4]\d)\b(?!\/))`;
const YEARS = raw`(?<years>${NUMBER})\)?\+? ?(?:(?:more|\+ ?\d+|plus \d+|x ?\d+) )?(?:y(?:ea)?rs?|(?<months>months?))\b\.?`;

/** A lease of equipment or vehicles is not one of the premises. */
const isAboutPremises = ({ words, section }: Statement): boolean =>
  section === 'premises' ||
  (/\bleas|tenan|\brent\b/.test(words) &&
    !/\b(?:equipment|vehicles?|trucks?|vans?|fleet|copier) (?:\w+ )?leas|warranty/.test(words));
const isRenewable = (statement: Statement): boolean =>
  isAboutPremises(statement) && RENEWABLE.test(statement.words);

function byTerm({ end, shortEnd, years, months }: Groups, year: number): Term {
  const left = years ? toNumber(years) / (months ? 12 : 1) : Number(end ?? `20${shortEnd}`) - year;
  return left >= SAFE_YEARS ? 'long' : 'short';
}

/** What is left of a lease tells more than its whole length. */
const TERMS = [
  anyOf(raw`(?:expir\w+|ends?|ending|through|thru|until|till?|runs to)\b[^;]{0,26}?${END_DATE}`),
  anyOf(raw`(?:expir\w+|ends) in (?:\w+ )?${YEARS}`),
  anyOf(raw`${YEARS} (?:\w+ )?(?:left|remain\w*|unexpired|to (?:go|run))(?! (?:on|in) the franchise)`),
  anyOf(raw`${YEARS},? (?:(?!old|in|at|and|the|of (?:bus|op|exp))\w+ ){0,3}?(?:lease|term)\b`),
  anyOf(
    raw`lease(?: terms?| length| agreement)?(?::| is| of| for| has| with| at) ${gap(4)}(?<!every )${YEARS}(?! (?:old|ago|deposit|rent|free))`,
  ),
  anyOf(raw`${YEARS} (?:\w+ ){0,3}(?:options?|renewals?)\b`),
];

export const lease = signal({
  title: 'Premises',
  weight: 3,
  grades: { owned: 1, 'no premises': 1, long: 0.9, silent: 0.3, short: 0 },
  cue: /leas|rent|tenan|real estate|property|building|land\b|freehold|home|house|remote|anywhere|virtual|month to|physical|brick|office|storefront|independent|laptop|acre/,
  section: 'premises',
  rules: [
    {
      value: 'owned',
      when: ({ words }) =>
        !/\b(?:not included|(?:offered|sold|available|purchased|for sale) separately|additional (?:\$|cost|price)|separate contract|right of first|rofr|available as lease)/.test(
          words,
        ),
      pattern: anyOf(
        raw`${PROPERTY}(?: ?\([^)]*\)|: \$[\d.,]+ ?[km]?,?|,? (?:(?!not?\b|leas|rent|which|that|with\b)\S+ ){0,6}?) ?\(?(?:is |are )?included\b(?! in (?:the )?(?:lease|rent))`,
        raw`included in the (?:sale|price|asking price)(?: is| are|:) (?:(?!leas)\S+ ){0,5}?${PROPERTY}`,
        raw`(?:price|sale|purchase|offering|opportunity|deal|package|business|listing)s? (?:of \S+ )?(?:also )?(?:includes?|including|comes with) (?:(?:(?!leas|use)\S+ ){0,4}?|(?:\S+ )?(?:\w+, ){2,6}and (?:the )?)${PROPERTY}`,
        raw`${PROPERTY} (?:(?:is|are|will|be|being|also) ){0,3}(?:part of the (?:sale|deal|price|package|purchase|offering)|(?:comes?|conveys?|sold|offered(?: for sale)?) (?:along |together )?with (?:the |this )?(?:business|sale))`,
        raw`(?:${PROPERTY} (?:and|&) (?:the )?${BUSINESS}|${BUSINESS} (?:and|&) (?:the )?${PROPERTY}) (?:(?:is|are|both) )*for (?:sale|\$)|(?:both|for|get) (?:the )?business(?:, \w+){0,3},? (?:and|&) (?:the )?${PROPERTY}`,
        // What follows tells the premises from the trade, as in "works with real estate agents".
        raw`(?<!\b(?:work|deal|experience|familiar|partner|help|assist|or without)\w* )(?:with|w\/|includes) ?(?:the )?real estate(?=$|[,;:)!]| [-–—(]| (?:and (?:an?|all|the|inventory|equipment)|in|on|within|near|located|for sale)\b)`,
        raw`(?:^includ(?:es|ing)|including) (?:the |valuable |prime )?(?:real estate|building|land|(?<=the )property)\b(?! (?:agent|lease|prof|broker|invest|and \w+ (?:agent|compan)))`,
        raw`(?:for sale|sold|offered|facility|${BUSINESS}) (?:together |along )?with (?:the )?${PROPERTY}|(?:sale of|selling) (?:the |both )?(?:business (?:and|&) ${PROPERTY}|${PROPERTY} (?:and|&) business)`,
        raw`business \+ ${PROPERTY}|real estate:? owned(?!\W+not included)|(?:^|^an? |tenure: |this )freehold\b`,
        raw`(?:(?:^|also )includes?|comes with) (?:an? |the |over )?(?:${NUMBER}\+? acres? (?:of )?(?:land|lot|property)\b|(?:\w+ )?land(?=$|[,;]| and| &))`,
        raw`(?:real estate|building|property) (?:\w+ ){1,4}\$\S+ and (?:the )?business ${gap(5)}for a (?:total|combined)`,
      ),
    },
    {
      value: 'short',
      when: isAboutPremises,
      pattern: anyOf(
        raw`month to month(?! (?:member|contract|tenants|rentals))|year to year|lease terms?: (?:monthly|annual|yearly)$`,
        raw`(?:short term|mtm|rolling(?: monthly)?) lease|lease (?:has expired|(?:is )?(?:expiring|expires|ends) (?:soon|this year|next year))`,
      ),
    },
    ...TERMS.flatMap((pattern): SignalRule<Term>[] => [
      { pattern, when: isRenewable, value: 'long' },
      { pattern, when: isAboutPremises, value: byTerm },
    ]),
    {
      value: 'long',
      when: isAboutPremises,
      pattern: anyOf(
        raw`(?<!(?:secur|negotiat|obtain)(?:e|ing)? (?:\S+ ){1,3})long(?: term)?,? (?:\w+ )?lease|lease(?: terms?)?(?::| is) (?:long\b|renewable|[2-9] ?[+x] ?[2-9])`,
        raw`[2-9] ?[+x] ?[2-9] lease|lease (?:with|has|plus) (?:\w+ )?options\b(?! to (?:buy|purchase))`,
        raw`lease[d]? (?:is |\()(?:\w+ and )?renewable|renewable lease|options? to (?:renew|extend) the lease`,
      ),
    },
    {
      value: 'no premises',
      // Marketplaces word their tick box as "This business can be run from home".
      isOffer: true,
      when: ({ words }) => !/\b(?:new owner|buyer) (?:could|might)/.test(words),
      pattern: anyOf(
        raw`home ?based\b(?! (?:care|health|services|therapy|businesses|customers|clients))`,
        raw`(?:run|runs|operat\w+|work\w*|manag\w+|based) ${gap(4)}(?:from|out of) (?:(?:a|the|your|my|his|her|their|our|own|owner's|seller's|comfort of) ){0,3}(?:home|house|(?:\w+ ){0,2}anywhere)\b`,
        raw`(?:fully|100%|completely|entirely) (?:remote|virtual)\b|(?:remote|virtual),? (?:operated )?business|business is (?:run|operated) remotely|(?:team|staff|employees) (?:all |have |always ){0,2}work(?:s|ed)? remotely`,
        raw`no (?:lease|rent|premises|office|storefront)(?: space| or \w+)?(?: is)? (?:required|needed)|no (?:physical|formal|brick (?:and|&) mortar) (?:location|office|store|premises)`,
        raw`location (?:independent|free)\b|(?:run|operated|managed) (?:from|on) (?:a|your) laptop|no (?:office|storefront|rent)(?=$|[,)]| to pay)`,
      ),
    },
  ],
});
