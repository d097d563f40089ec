/** The spellings of each label. `loose_` ones name the field only if the page has no better label for it. */
const SPELLINGS = {
  asking_price: '(?:asking|listing|list(?:ed)?|sale|selling|purchase|business) price|asking',
  loose_price: 'price',
  cash_flow_sde:
    "(?:(?:annual|adjusted|adj\\.|total|net|ttm) )?(?:cash ?flow(?: ?/ ?sde)?|(?:sde|s\\.d\\.e\\.?)(?: ?/ ?cash ?flow)?|(?:(?:seller|owner)['’]?s?['’]? )?discretionary (?:earnings|cash ?flow|income)|owner['’]?s? (?:benefits?|cash ?flow))",
  revenue:
    '(?:(?:annual|yearly|total|ttm) )?(?:gross (?:annual )?(?:revenues?|income|sales)|(?:sales )?revenues?|turnover)|(?:annual|yearly|total) sales',
  loose_revenue: 'sales|gross',
  ebitda: '(?:(?:annual|adjusted|adj\\.|ttm) )?ebitda',
  inventory: 'inventory(?: value| cost| ?/ ?stock value)?|stock value',
  ffe: 'ff ?& ?e(?: value)?|ffe|furniture,? (?:& |/ )?fixtures(?:,? (?:&|and) equipment)?(?: value)?',
  year_established:
    '(?:years? |date |business )?(?:established|founded|started)(?: in| since)?|in business since|est\\.',
  employees: '(?:(?:number|no\\.?|#) of |total )?(?:employees|staff)',
  staff_part: '(?:(?:number|no\\.?|#) of )?(?:full|part)[- ]?time (?:employees|staff)',
  currency: 'currency',
  broker: '(?:business |listing )?(?:broker|agent)(?: name)?|(?:business )?listed by',
  listed_on: 'date (?:listed|posted|added)|(?:listed|posted)(?: on| date)?|listing date',
  reason_for_selling: "reasons? (?:for )?(?:selling|sale)|seller['’]?s? motivation|why selling",
  location: '(?:business )?location|city(?: ?[/,&] ?| and )state',
  city: 'city(?: ?/ ?town)?|town',
  state: 'state(?: ?/ ?(?:province|region))?',
  country: 'country',
  industry: 'industry|(?:business )?category|business type|sector',
  listing_id: '(?:[a-z]{3} )?(?:listing|ad) ?(?:id|#|number|no\\.)|id',
  narrative:
    '(?:(?:seller|owner) )?financing(?: options| available)?|sba(?: pre-?(?:qualified|approved)| eligible)?|real estate(?: (?:value|price|included))?|(?:property|freehold) (?:value|price|included)|(?:is )?franchise|(?:monthly |annual |leasehold )?rent|owner(?: worked)? hours(?:/w| per week)?|lease(?: expiration| terms?)?|facilities(?: (?:&|and) assets)?|(?:market outlook ?/ ?)?competition(?: ?/ ?market)?|growth (?:&|and) expansion|opportunities for growth|expansion potential|support (?:&|and) training|training (?:&|and) support|transition support|(?:currently )?home[- ]based|absentee owner|management',
} as const;

export type Label = keyof typeof SPELLINGS;

const LABELS = Object.keys(SPELLINGS) as Label[];
/** These can name their year: "2023 Revenue", "SDE FY2023". */
export const YEARLY: readonly Label[] = ['cash_flow_sde', 'revenue', 'loose_revenue', 'ebitda'];
const YEAR = String.raw`(?:fy ?)?20\d\d`;

function pattern(label: Label): string {
  const spelling = SPELLINGS[label];
  return YEARLY.includes(label) ? `(?:${YEAR} )?(?:${spelling})(?: (?:for |in )?${YEAR})?` : spelling;
}

const NAMES = LABELS.map((label) => `(?<${label}>${pattern(label)})`).join('|');
/** A note such as "(SDE)" is passed over. One that changes the meaning, such as "(monthly)", is not. */
const NOTE = String.raw`(?: ?\((?![^)]*(?:month|week|quarter|\bq[1-4]\b|ytd|to.date|project|forecast|[$£€]))[^)]{0,60}\))?`;

const WHOLE = new RegExp(String.raw`^(?:${NAMES})${NOTE}[ *?]*:?$`, 'i');
const LEADING = new RegExp(
  String.raw`(?:^[-•*\s]*|[|•;] ?|(?<=[\dKM]|disclosed|n/a),? )(?<name>${NAMES})${NOTE}\*?(?: ?[:=] ?| [-–—] | (?=[$£€])|(?<=established|founded) (?=\d{4}))(?=\S)`,
  'gi',
);

function matched(match: RegExpMatchArray | null): Label | undefined {
  return match ? LABELS.find((label) => match.groups?.[label] !== undefined) : undefined;
}

/** The label that a text is, with nothing else in it. */
export function labelNamed(text: string): Label | undefined {
  return text.length > 120 ? undefined : matched(WHOLE.exec(text));
}

/** The year that a label names, in its words or its note. */
export function yearIn(name: string): number | undefined {
  return Number(/20\d\d/.exec(name)?.[0]) || undefined;
}

export interface Pair {
  label: Label;
  /** The label as the page spells it. */
  name: string;
  year?: number | undefined;
  value: string;
}

/** The "Label: value" pairs of a text that starts with one. */
export function inlinePairs(text: string): Pair[] {
  const matches = [...text.matchAll(LEADING)];
  if (matches[0]?.index !== 0) return [];
  return matches.flatMap((match, index) => {
    const label = matched(match);
    const value = text.slice(match.index + match[0].length, matches[index + 1]?.index).trim();
    return label ? [{ label, name: match.groups?.name ?? '', year: yearIn(match[0]), value }] : [];
  });
}
