import type { SignalRule } from './detect.js';

export type OwnerInvolvement = 'absentee owner' | 'semi-absentee' | 'manager run' | 'owner operated';

export const OWNER_INVOLVEMENT: SignalRule<OwnerInvolvement>[] = [
  {
    value: 'owner operated',
    pattern:
      /\bowner (?:currently )?(?:works|spends|puts in) (?:\w+ )?(?:full[- ]time|[3-8]\d\+?(?: ?(?:-|–|to) ?\d\d)? h(?:ou)?rs)/gi,
  },
  { value: 'semi-absentee', pattern: /\bsemi[- ]?(?:absent(?:ee)?|passive)\b/gi, denied: 'owner operated' },
  {
    value: 'semi-absentee',
    pattern:
      /\b(?:(?:minimal|limited|little|low) owner (?:involvement|time|oversight)|owner[- ]light|owner is not involved in (?:the )?da(?:y|ily)|part[- ]time owner|owner (?:\w+ )?(?:works|spends|puts in) (?:[a-z]+ ){0,2}(?:part[- ]time|(?:\d\d? ?(?:-|–|to) ?)?(?:1?\d|20) h(?:ou)?rs? ?(?:\/|a|per|each) ?w))/gi,
  },
  {
    value: 'absentee owner',
    pattern: /\b(?<!semi[- ])(?:absentee\b|passive(?:ly)? (?:own|run|managed)\w*|hands[- ]off own\w+)/gi,
    denied: 'owner operated',
  },
  {
    value: 'manager run',
    pattern:
      /\b(?:(?:manager|management|employee|staff)[- ](?:run|operated|led)\b|(?:manage(?:r|rs|ment)|gm)(?: team)? (?:is |are )?(?:already )?in[- ]place|(?:run|operated|managed) by (?:\w+[ -]){0,3}manager|manager (?:who )?(?:runs|handles|oversees) (?:the |all )?(?:da[iy]|operations))/gi,
  },
  {
    value: 'owner operated',
    pattern:
      /\b(?:owner[- /]operated|hands[- ]on owner|owner (?:runs|manages|handles) (?:the |all )?(?:da[iy]|operations))/gi,
  },
];

export type RecurringRevenue = 'recurring' | 'repeat customers' | 'none';

export const RECURRING_REVENUE: SignalRule<RecurringRevenue>[] = [
  {
    value: 'recurring',
    pattern:
      /\b(?:re(?:oc)?curring(?! (?:costs?|expenses?|fees to))|subscriptions?\b|mrr\b|arr\b|retainers?\b|memberships?\b(?! (?:in|of|with) (?:the|an?)\b)|auto-?renew|contracted revenue)/gi,
    denied: 'none',
  },
  {
    // "No long-term contracts" does not deny revenue that recurs without them.
    value: 'recurring',
    pattern:
      /\b(?:(?:service|maintenance|annual|monthly|multi-year|long[- ]term (?:customer|client)) (?:contracts|agreements)|long[- ]term contracts)/gi,
  },
  { value: 'repeat customers', pattern: /\brepeat (?:customer|client|business|order)/gi },
];

export type CustomerConcentration = 'concentrated' | 'diversified';

const CUSTOMER = '(?:customer|client|account)';
const FEW = String.raw`(?:one|single|largest|biggest|top|main|two|three|top (?:[2-5]|two|three|five)) ${CUSTOMER}s?`;
const MAKES_UP = String.raw`(?:accounts?|accounting|represent|makes? up|making up|is|are|generat|provid|exceed|compris)\w*(?: [a-z]+){0,3} ~?`;

export const CUSTOMER_CONCENTRATION: SignalRule<CustomerConcentration>[] = [
  {
    value: 'concentrated',
    pattern: new RegExp(
      String.raw`\b(?:${FEW} ${MAKES_UP}(?<!(?:less than|under|below) )(?:[2-9]\d|100) ?%|(?:[2-9]\d|100)% of (?:\w+ ){1,4}from (?:a |its |the )?${FEW}|(?:dependent|reliant|relies|depends) (?:heavily )?(?:up)?on (?:a |any )?(?:one|single|few) (?:\w+ )?${CUSTOMER}|(?<!(?:low|minimal|little|limited) )${CUSTOMER} concentration(?! (?:risk )?(?:is |: ?)(?:low|minimal)))`,
      'gi',
    ),
    denied: 'diversified',
  },
  {
    value: 'diversified',
    pattern: new RegExp(
      String.raw`\b(?:(?:diversified|diverse|broad)(?:,? [\w-]+){0,2} (?:${CUSTOMER}s?|clientele)\b|(?:low|minimal|little|limited) ${CUSTOMER} concentration|no (?:single |one )?${CUSTOMER} (?:[a-z]+ ){1,5}(?:1?\d|2[0-5]) ?%|(?:largest|biggest|top) ${CUSTOMER} ${MAKES_UP}(?:1?\d|20) ?%)`,
      'gi',
    ),
  },
];

export type Growth = 'declining' | 'growing' | 'stable';

const TAKINGS = '(?:revenues?|sales|profits?|earnings|cash flow)';
const HAVE_BEEN = '(?:(?:has|have|is|are|was|were|been|steadily|consistently|slightly) ){0,3}';

export const GROWTH: SignalRule<Growth>[] = [
  {
    value: 'declining',
    pattern: new RegExp(
      String.raw`\b(?:${TAKINGS} ${HAVE_BEEN}(?:declin|decreas|dropp|fell\b|fall(?:en|ing)|down\b)|(?:declining|decreasing|falling|(?:decline|drop|decrease) in) ${TAKINGS}|turnaround (?:opportunity|situation))`,
      'gi',
    ),
  },
  {
    value: 'growing',
    pattern: new RegExp(
      String.raw`\b(?:${TAKINGS} ${HAVE_BEEN}(?:grew|grown|growing|increased|increasing|doubled|tripled|up \d)|(?:growing|increasing|rising) ${TAKINGS}(?<!by \w+ \w+)|(?:year[- ]over[- ]year|yoy|double[- ]digit|consistent|steady|\d+%)(?: annual)?(?: revenue| sales)? growth|(?:rapidly|fast|high)[- ]grow(?:ing|th)\b(?!,? (?:[\w-]+ )?(?:market|area|industry|sector|city|cities|count(?:y|ies)|communit|region|suburb|population|corridor|segment|niche))|growing (?:business|company)|grown every year)`,
      'gi',
    ),
  },
  {
    value: 'stable',
    pattern: new RegExp(
      String.raw`\b(?:(?:stable|steady|consistent|flat) ${TAKINGS}|${TAKINGS} ${HAVE_BEEN}(?:stable|steady|flat))`,
      'gi',
    ),
  },
];
