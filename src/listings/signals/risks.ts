import { leaseTerm } from './lease-term.js';
import { signal } from './signal.js';

const CUSTOMER = '(?:customer|client|account)';
const FEW = String.raw`(?:one|single|largest|biggest|top|main|two|three|top (?:[2-5]|two|three|five)) ${CUSTOMER}s?`;
const MAKES_UP = String.raw`(?:accounts?|accounting|represent|makes? up|making up|is|are|generat|provid|exceed|compris)\w*(?: [a-z]+){0,3} ~?`;
const TAKINGS = '(?:revenues?|sales|profits?|earnings|cash flow)';
const HAVE_BEEN = '(?:(?:has|have|is|are|was|were|been|steadily|consistently|slightly) ){0,3}';

/** What could go wrong after the sale. */
export const RISKS = {
  customer_concentration: signal({
    weight: 4,
    grades: { diversified: 1, silent: 0.3, concentrated: 0 },
    rules: [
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
    ],
  }),

  growth: signal({
    weight: 3,
    grades: { growing: 1, stable: 0.6, silent: 0.3, declining: 0 },
    rules: [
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
    ],
  }),

  lease: signal({
    weight: 3,
    grades: { owned: 1, 'no premises': 1, long: 0.9, silent: 0.3, short: 0 },
    firstly: leaseTerm,
    rules: [
      {
        value: 'short',
        pattern:
          /\b(?:month[- ]to[- ]month (?:lease|rent|tenan)|(?:lease|rent)[\w ]{0,16}:?(?<!\bnot|no longer) month[- ]to[- ]month|lease (?:is )?(?:expiring|(?:expires|ends) (?:soon|this year|next year))|short[- ]term lease)/gi,
      },
      {
        value: 'owned',
        pattern:
          /\b(?:real estate(?:: owned(?!\W+not included)| (?:is )?included)|(?:includes|including) (?:the )?(?:real estate|building|land))/gi,
      },
      {
        value: 'long',
        pattern: /\b(?:long[- ]term(?:,? \w+)? lease|long lease|(?:[5-9]|[1-3]\d|five|ten)[- ]year lease)/gi,
      },
      {
        value: 'no premises',
        pattern: /\b(?:home[- ]based|fully remote|no (?:lease|rent) (?:required|needed))/gi,
      },
    ],
  }),
};
