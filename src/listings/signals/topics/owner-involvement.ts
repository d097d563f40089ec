import type { Statement } from '../grammar/statements.js';
import {
  anyOf,
  ASIDE,
  BUSINESS,
  FIRST_PREDICATE,
  gap,
  NUMBER,
  OWNER,
  raw,
  toNumber,
} from '../grammar/vocabulary.js';
import { signal } from '../signal.js';

/** Hours a week from which the business is the owner's job. */
const A_JOB = 25;
const HOURS_IN: Record<string, number> = { h: 1, d: 8 };
const WEEKLY: Record<string, number> = { d: 5, w: 1, m: 0.25 };

const SELF = `(?:${OWNER}|i|he|she)`;
const DOES = raw`(?:\([^)]*\) |, )?(?:(?:who|that|is|are|has|have|had been|been|very|both|currently|presently|only|still|also|now|do|does|\w+ly|and (?:\w+ )?(?:wife|husband|spouse|partner)) ){0,4}`;
const ownerWho = (...predicates: string[]): string =>
  `${OWNER}${ASIDE} ${FIRST_PREDICATE}${DOES}(?:${predicates.join('|')})`;
const MANAGER = raw`(?:managers?|management(?: team| company)?|gm|leadership team|director|supervisors?|vp|president|ceo|foreman)(?<!(?:account|project|case|property|sales|event) \w+)`;
const DAILY_WORK = raw`(?:(?:all|of|the|most|its|both|each|entire|whole) ){0,3}(?:day to day|daily|everyday|operations|aspects|everything|${BUSINESS}s?\b)`;
const RUNS = raw`(?:run|manag|operat|overse|handl|lead|supervis)(?:e|es|s|ing|ning)?`;
const CREW = '(?:staff|employees|team|crew|helpers|workers)';
/** Work that takes an owner's day. */
const CHORES =
  '(?:sales|estimat|quot|bid|schedul|dispatch|phones|payroll|book(?:s|keeping)|billing|invoic|ordering|purchasing|admin|customer (?:service|relations)|crews?|staff|employees|office|kitchen|counter|front|deliver|install|repairs|jobs)';
const TRADESPERSON = raw`(?:manager|ceo|chef|cook|baker|barber|stylist|groomer|driver|mechanic|instructor|sales(?:man|person)|practitioner|technician|operator)`;
const THERE = raw`(?:there|present|on ?site|(?:at|in|on) the (?:${BUSINESS}|office|premises))`;
const SLIGHT = '(?:minimal|limited|little|low)';
const PART = '(?:involvement|oversight|input|supervision|participation|role)';
const TIME = raw`(?<least>${NUMBER})(?: ?(?:-|–|to) ?(?<most>${NUMBER}))?\+? ?(?:of |combined |total )?(?<unit>h(?:ou)?rs?|days?)\.?(?: of (?:\S+ ){1,2}time)? ?(?:\/ ?|a |per |each |every |p\/)?(?<period>w(?:ee)?k|da[yi]|mo)`;
const NOT_STAFF = raw`(?:(?!employee|staff|manager|will |would |could |train|part time)[^;]){0,80}?`;

function byTime({ least, most = least, unit = 'h', period = 'w' }: Partial<Record<string, string>>): number {
  const count = (toNumber(least) + toNumber(most)) / 2;
  return count * (HOURS_IN[unit.charAt(0)] ?? 1) * (WEEKLY[period.charAt(0)] ?? 1);
}

const TIME_SPENT = [
  anyOf(
    raw`(?:${SELF}\b|requir(?:es?|ing)\b|takes\b|workload|time (?:commitment|required)|working (?=only|just))${NOT_STAFF}\b${TIME}`,
  ),
  anyOf(raw`${OWNER} ${DOES}works? (?:\w+ )?(?<least>[3-8]\d)\+?(?: ?- ?\d\d)? h(?:ou)?rs(?![^.]{0,8}mo)`),
  anyOf(
    raw`(?:(?:owner|seller)'?s?'? (?:work\w* |weekly )?hours|hours (?:\w+ ){0,3}owner)[^:]{0,14}: ?(?<least>\d+)(?: ?- ?(?<most>\d+))?`,
  ),
  anyOf(
    raw`${TIME}\w* (?:(?:is|are) )?(?:(?:required|needed|asked|spent|worked) (?:of|from|by)|of) (?:the )?(?:current )?${OWNER}`,
  ),
];
/** Hours of training, or of opening, are not the owner's work. */
const isOwnTime = ({ words, section }: Statement): boolean =>
  section !== 'handover' &&
  !/\b(?:train|transition|stay on|open\b|hours of operation|per machine)/.test(words);
const isNotHandover = ({ section }: Statement): boolean => section !== 'handover';

export const ownerInvolvement = signal({
  title: "Owner's role",
  weight: 11,
  grades: {
    'absentee owner': 1,
    'manager run': 0.9,
    'semi-absentee': 0.7,
    silent: 0.25,
    'owner operated': 0.1,
  },
  cue: /(?:owne[rd]|seller)(?! will)|vendor|founder|propriet|partners|principals|absent|passive|hands|manage|on its own|oversight|remotely|help(?:er)? run|all (?:of )?the work|supervisor|foreman|hours|hrs|part time|husband|sel(?:f|ves)|day to day|daily op|one (?:man|woman|person)|\b(?:gm|(?:led|run) by|(?:staff|employees?) (?:run|operate)d?|i (?:work|run|spend|am|do))\b/,
  notAbout: 'buyer',
  rules: [
    ...TIME_SPENT.map((pattern) => ({
      pattern,
      when: isOwnTime,
      value: (time: Partial<Record<string, string>>) =>
        byTime(time) >= A_JOB ? ('owner operated' as const) : undefined,
    })),
    {
      value: 'owner operated',
      when: isNotHandover,
      pattern: anyOf(
        raw`${SELF} ${DOES}(?:work|involved|active|run|operat|manag|on ?site)\w* ${gap(4)}full time(?! (?:employee|staff|manager|and (?:\S+ )?part|job|else))`,
        raw`${OWNER} (?:is|are) (?:\w+ )?full time(?! (?:employee|staff))`,
        raw`full time (?:working )?${OWNER}\b`,
      ),
    },
    {
      value: 'semi-absentee',
      denied: 'owner operated',
      pattern: anyOf(
        raw`(?:semi ?|mostly |largely |nearly |almost |partially )(?:absent(?:ee)?|passive(?:ly)?)\b`,
      ),
    },
    {
      value: 'absentee owner',
      denied: 'owner operated',
      pattern: anyOf(raw`(?<!semi |(?:homes|houses|cabins|properties|rentals) for )absent(?:ee\b| owner)`),
    },
    {
      value: 'absentee owner',
      pattern: anyOf(
        ownerWho(
          raw`(?:absent|hands off|passive)\b`,
          raw`(?:lives?|resides?) (?:out of (?:the )?(?:state|country)|in another (?:state|country)|overseas|abroad)`,
        ),
        raw`(?<!semi )passive(?:ly)? (?:own|run|managed|operat|business)\w*`,
        raw`(?<!(?:for|to|serves) )(?:remote|out of (?:state|town)|overseas) ${OWNER}\b(?<!ship)|owned by (?:an? )?(?:remote|out of (?:state|town)|passive) investor`,
        raw`${OWNER} (?:(?:does|do) not|doesn't|don't|never) (?:comes?|go(?:es)?) (?:in\b|to the)`,
        raw`(?:run|runs|operate[ds]|managed) (?:\S+ )?passively`,
        raw`hands (?:off|free) (?:\w+ )?(?:own\w+|business|operation|investment)`,
        raw`${OWNER} (?:(?:does|do) not|doesn't|don't|(?:ha(?:s|ve) )?never) work(?:s|ed)?\b(?! (?:weekends|nights|on|full|much))`,
        'no owner involvement',
      ),
    },
    ...TIME_SPENT.map((pattern) => ({ pattern, when: isOwnTime, value: 'semi-absentee' as const })),
    {
      value: 'semi-absentee',
      when: isNotHandover,
      pattern: anyOf(
        ownerWho(
          raw`(?:comes?|goes|go|stops?|drops?|checks?|visits?) ${gap(4)}(?:once|twice|times) (?:a|per|each) (?:week|month)`,
          raw`(?:stepped (?:back|away)|removed) from`,
          raw`(?:an? (?:separate |another )?|another )full time (?:job|career)\b(?! (?:here|in th|at th|running))`,
          raw`(?:spends?|puts? in|devotes?) (?:very )?${SLIGHT} time|(?:not|doesn't|don't) (?:take part|participate) in`,
          raw`(?:(?:work|run|operat|involved|active)\w* ${gap(4)})?part time\b(?! (?:employee|staff|as))`,
          raw`(?:(?:not|isn't|aren't|minimally|rarely|barely|seldom|hardly(?: ever)?) (?:\w+ly |very )?(?:involved|active|hands on|${THERE}(?! on (?:weekends|s[au])))|(?:${SLIGHT}|no) (?:\w+ ){0,3}${PART}|semi retired)`,
        ),
        raw`${SLIGHT} (?:(?:of the )?(?:owner(?:'s|ship)?|day to day|daily) ){1,2}(?:${PART}|time|dependenc)`,
        raw`(?:${SLIGHT}|part time) (?:\w+ )?(?:${PART}|time|effort) (?:\w+ ){0,2}(?:from|by|of) (?:the )?(?:current )?${OWNER}`,
        raw`${OWNER}'?s?'? (?:\w+ )?${PART}(?: is| has been|:) (?:\w+y )?(?:${SLIGHT}|part time)`,
        raw`${OWNER} ${gap(8)}${RUNS} (?:\w+ ){0,2}(?:remotely|from afar)`,
        raw`owner light|part time ${OWNER}\b|(?:run|operated|managed) (?:on a )?part time`,
        raw`${BUSINESS} ${DOES}(?:(?:requires|needs) (?:very )?${SLIGHT} ${PART}|(?:run|managed) remotely)`,
      ),
    },
    {
      value: 'manager run',
      pattern: anyOf(
        raw`(?:manager|management|employee|staff|helper|(?<=% |fully )help) (?:run|operated|led|managed)\b|(?:${BUSINESS} is (?:\w+ly )?self manag|self managed ${BUSINESS})`,
        raw`(?:run|operated|managed|led|handled|overseen) by (?!(?:\w+ ){0,2}(?:${OWNER}|clients?|husband|couple|myself)\b)${gap(6)}(?:${MANAGER}|staff|employees|helpers)\b`,
        raw`${MANAGER}(?<!(?:owner|seller)(?:\/| is (?:the )?)(?:general )?manager) (?:in place )?${FIRST_PREDICATE}(?:(?:who|that|to|is|has|been|currently|already|\w+ly) ){0,3}(?:${RUNS}|in charge of|responsible for|takes care of) ${DAILY_WORK}`,
        raw`${CREW} (?:in place )?(?:(?:who|that|currently|\w+ly) ){0,2}${RUNS} (?:(?:all|of|the|most) ){0,3}(?:day to day|daily operations|business\b(?! \w+ing))`,
        raw`${MANAGER} (?:who |that )?runs\b`,
        raw`(?<!each )${BUSINESS} ${DOES}(?:run|operated|managed) by (?:an? |its |the )(?:\w+,? ){0,2}(?:team|crew)\b(?! of (?:\w+ )?owners)`,
        raw`${CREW} (?:who |that )?(?:do(?:es)? all (?:of )?the work|runs? (?:the (?:${BUSINESS}|place|show)\b|everything))`,
        raw`${MANAGER} (?:[^ ;]+ ){0,8}?(?:independent(?:ly)? (?:of|from)|without) (?:the )?(?:\S+ )?owner`,
        raw`runs (?:itself|on its own)|(?:^|(?:run|operated|trading|currently|fully|business) )under management\b(?!:)|under full management`,
        raw`(?:runs|operates) (?:independently (?:of|from)|without) (?:the |its )?${OWNER}`,
        raw`not (?:\w+ly )?(?:depend(?:ent)?|reliant|rely) (?:up)?on (?:the |its )?${OWNER}|owner independent`,
      ),
    },
    {
      value: 'owner operated',
      when: isNotHandover,
      pattern: anyOf(
        ownerWho(
          raw`(?:active\b|(?:(?:plays?|takes?) an? )?(?:very )?(?:hands on|active role)|on the tools|(?:operated|run|managed) (?:the|this) \w+ (?:for|since)|involved\b(?! (?:in|with) (?:an)?other)|on ?site\b|${RUNS} (?:this |${DAILY_WORK})|work(?:s|ing)? (?:in|at|the|as|on ?site|daily|alone|m(?:on(?:day)?)?)\b)`,
          raw`(?:handles?|performs?|does|manages?|responsible for) (?:all|most|the|sales|estimat)`,
          raw`(?:${RUNS}|does|answers?|takes? care of|focus(?:es|ed)? on|responsible for|in charge of) (?:the |all )?${CHORES}`,
          raw`${THERE} (?:daily|every day|most days)`,
        ),
        raw`(?:owner|chef owned and)[ /](?:operated|run|managed)\b(?! (?:or|acquisition))|owner\/(?:chef|baker|stylist|driver)|hands on owner\b(?![ /]operator)|working owners?\b`,
        raw`(?:is|are|(?:run|operated) as|by|currently) (?:an? |the |one )?owner[ /]operators?\b|^owner[ /]operator business`,
        raw`(?:partners|principals) ${RUNS} ${DAILY_WORK}|owned and operated by (?!(?:an? |the )?(?:franchis|corpor|compan))`,
        raw`(?:one|two) of (?:whom|which|them) (?:is|are) (?:the |an )?${OWNER}|owner[ /]operator (?:run|managed)|i do (?:all|most|everything)`,
        raw`(?:${SELF}|we) ${DOES}(?:do(?:es)?|drives?|${RUNS}) ${gap(4)}(?:him|her|my|them|our)sel(?:f|ves)`,
        raw`(?:${OWNER} (?:is|are|acts as|serves as)|i am) (?:also )?(?:the |a )?(?:\w+ )?(?:${TRADESPERSON}|only employee|sol[eo](?! (?:owner|share))|lead|primary|main)\b`,
        raw`(?:run|operated|managed) by (?:the |its |an? |our )?(?:current |two |sole )?(?:${OWNER}|husband|couple|myself|(?<=our )clients?)\b`,
        raw`${OWNER} (?:and|plus|\+) ${NUMBER} (?:\w+ ){0,2}(?:employee|helper|assistant|staff|time)`,
        raw`(?:employees|staff)\b[^;]{0,30}?(?:including|plus|in addition to|just|only) (?:the |\d )?(?:${OWNER}|myself)\b|employees: (?:\d )?${OWNER}\b`,
        raw`${OWNER}'?s (?:\w+ )?(?:duties|responsibilities|role|job) (?:include|are|consist|involve|is (?!${SLIGHT}|passive))|i (?:run|manage|operate) (?:the |this |it)`,
        raw`(?:one (?:man|woman|person)|husband (?:and|&) wife) (?:operation|show|shop|run|operated|business)`,
      ),
    },
    {
      value: 'manager run',
      pattern: anyOf(
        raw`${MANAGER} (?:(?:and|&) (?:\w+ ){1,3})?(?:is |are )?(?:already |all |currently |will (?:remain|stay) )?(?:in place|(?<=is |are )staying|on staff|(?<=manager )(?:on ?site|included))`,
        raw`(?:fully|professionally) (?:staffed and )?managed(?! (?:it|service|host|center|building|plaza))`,
        raw`(?<=^|with |- |, )full management(?=$|[,.]| ?[&-]| and| in place)|manager (?:who |that )?(?:will|is willing to|wants to) (?:stay|remain)`,
        raw`(?:^|(?:has|have|with|features|there is) )(?:an? )?(?:(?:strong|existing|experienced|seasoned|dedicated|full|full time|complete|capable|(?:highly )?tenured|general),? ){1,3}(?:manager|management (?:team|structure))\b(?! (?:needed|required|is needed|:))`,
      ),
    },
  ],
});
