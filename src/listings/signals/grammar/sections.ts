/** The parts of a listing that change how a sentence is read. */
export type Section = 'reason' | 'prospects' | 'market' | 'handover' | 'financing' | 'premises';

const NAMES: Record<Section, string> = {
  reason: String.raw`reasons? (?:for|of|to) (?:the )?(?:selling|sale|sell|let go)|(?:seller['’]?s? )?motivation|why (?:\w+ ){0,3}selling|(?:sale|transaction) rationale`,
  prospects: String.raw`growth(?: (?:&|and) expansion)?(?: opportunit\w+| potential| strateg\w+| plans?| levers| avenues| drivers)?|(?:expansion|future|upside) (?:potential|opportunit\w+|plans)|opportunities(?: (?:for|to) (?:grow|expan)\w+)?|scope to \w+`,
  market: String.raw`(?:market(?: outlook)?|competition)(?: ?[/&] ?(?:market|competition))?|(?:industry|market) (?:overview|trends|outlook|analysis)|(?:description of|about the) (?:area|industry)`,
  handover: String.raw`(?:support|training|transition)(?: ?(?:&|and|/) ?(?:training|support)| support)?`,
  financing: String.raw`(?:(?:seller|owner|vendor) )?financ(?:ing|e)(?: (?:available|options|comments|description|terms|details))?`,
  premises: String.raw`lease(?:hold)?(?: (?:terms?|details|info\w*|expiration(?: date)?|expiry|ends?|length|remaining))?|terms (?:&|and) options|expiration date|tenure`,
};

const SECTIONS = Object.keys(NAMES) as Section[];
const NAMED = new RegExp(`^(?:${SECTIONS.map((name) => `(${NAMES[name]})`).join('|')})[ :?-]*$`, 'i');
const LONGEST_NAME = 45;
const NAMES_A_TOPIC =
  /^[\w'’&/ -]+ (?:description|comments|details|information|overview|summary|highlights|involvement|role):?$/i;
/** These two stand alone as badges too, and are claims then. */
const BADGE = /^(?:seller |owner |vendor )financing$|available$/i;

export function sectionNamed(name: string): Section | undefined {
  const match = NAMED.exec(name);
  return match ? SECTIONS.find((_, index) => match[index + 1] !== undefined) : undefined;
}

/** "Lease Terms" in "Lease Terms: 5 years". */
export function labelOf(text: string): string | undefined {
  const colon = text.indexOf(':');
  return colon > 0 && colon <= LONGEST_NAME ? text.slice(0, colon) : undefined;
}

export function isHeading(line: string): boolean {
  if (line.length > LONGEST_NAME || BADGE.test(line)) return false;
  const isTitled = NAMES_A_TOPIC.test(line) && !/^(?:no|low|minimal|limited|little)\b/i.test(line);
  return isTitled || line.endsWith(':') || NAMED.test(line);
}
