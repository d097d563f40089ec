import { anyOf, CUSTOMER, gap, NUMBER, raw, TAKINGS } from '../grammar/vocabulary.js';
import { signal } from '../signal.js';

const CONTRACTS = '(?:contracts|agreements|contract(?= with))';
/** Contracts and subscriptions that the business pays for. */
const NOT_BOUGHT = raw`(?<!(?:vendor|supplier|software|supply|lease|employment|insurance) (?:\w+ ){0,2})`;

export const recurringRevenue = signal({
  title: 'Recurring revenue',
  weight: 10,
  grades: { recurring: 1, 'repeat customers': 0.5, silent: 0.1, none: 0 },
  cue: /curr?ing|subscri|\b[ma]rr\b|retainer|member|renew|contract|agreements|residual|repeat|return|regular|back\b|monthly|weekly|annual|annuity|billing|retention|plans\b|re ?order|standing|maintenance|again|retains|churn/,
  notAbout: 'market',
  rules: [
    {
      value: 'recurring',
      denied: 'none',
      pattern: anyOf(
        raw`re ?(?:oc)?curr?ing(?!,? (?:costs?|expenses?|fees to|growth|requirement|theme|problem))`,
        raw`(?=subs)${NOT_BOUGHT}subscriptions?\b(?! to\b)|mrr\b|arr\b|retainers?\b|auto ?renew|contract(?:ed|ual| based) ${TAKINGS}`,
        raw`memberships?\b(?! (?:in|of|with|to|interest)\b)`,
      ),
    },
    {
      // "No long-term contracts" does not deny revenue that recurs without them.
      value: 'recurring',
      pattern: anyOf(
        raw`${NOT_BOUGHT}(?:service|maintenance|management|monitoring|annual|yearly|monthly|(?:multi|${NUMBER}) year|long term|ongoing|renewable|renewing|evergreen) (?:\w+ )?${CONTRACTS}(?! (?:with|for) (?:\w+ )?(?:vendor|suppl))`,
        raw`(?:maintenance|service) plans\b|maintenance (?:accounts(?! for (?:\w+ )?\d)|routes?)\b|residuals\b|(?<!(?:self|free|long) )standing (?:appointments|orders|schedule|bookings)|(?:residual|annuity) (?:${TAKINGS}|commission)|renewal (?:${TAKINGS}|commission|rate)`,
        raw`${TAKINGS} (?:is|are) ${gap(3)}(?:residual|contracted|contractual|under contract)`,
        raw`(?:paying|active|monthly|\d\d+\+?) (?:\w+ )?(?<!(?:team|staff|crew|family|board|group|loyalty) )members\b|(?:paying|paid|active|monthly) subscribers`,
        raw`(?:(?:bi)?weekly|monthly|contracted) (?:(?!(?:of|to|from|for|with|and) )\w+ ){0,2}(?:${CUSTOMER}s|billing)\b(?<!(?:new|repeat) \w+)|auto(?:matic)? ?(?:billing|pay)\b`,
        raw`${CUSTOMER}s ${gap(2)}(?:pay(?:ing)?|billed|charged|serviced) ${gap(3)}(?:weekly|monthly|annual)|monthly dues`,
        raw`${CONTRACTS} (?:that |which )?(?:\w+ly )?renew|predictable monthly ${TAKINGS}`,
        raw`(?:(?:multi|${NUMBER}) year|long term) (?:plus )?(?:municipal|government|city|county|state|federal|school|service|maintenance) contract\b`,
        raw`multi year contract\b(?! (?:with|for) (?:\w+ ){0,3}(?:vendor|suppl))`,
        raw`${CUSTOMER}s (?:\w+ ){0,2}(?:(?:on|under) (?:\w+ )?contracts?|(?<=are )contracted)\b`,
      ),
    },
    {
      value: 'repeat customers',
      pattern: anyOf(
        raw`repeat(?:ed)?,? (?:(?:and|&|\/) )?(?:\w+,? ){0,2}?(?:${CUSTOMER}|custom|trade|business|order|purchas|sales|revenue|buyer|guest|visit|work|base|rate|booking|traffic|patron|user)`,
        raw`return(?:ing)? (?:${CUSTOMER}|guest|business)|regular,? (?:(?:and |& )?(?:loyal|local) )?(?:${CUSTOMER}(?:s| base)|clientele|trade)|regulars\b|re ?order rate`,
        raw`(?:${CUSTOMER}s|guests|families) ${gap(3)}(?:(?:come|coming) back|keep returning|re ?order\b|(?:buy|order|book) again|return (?:year|again|each|every|annually|regularly|often|frequently|time))`,
        raw`(?:${CUSTOMER}s|clientele|business) (?:are|is) (?:\w+ )?(?:repeat|returning)|(?:rate|level|lots?) of repeat|repeatable ${TAKINGS}`,
        raw`retains (?:over |about )?[7-9]\d% of (?:its |their )?${CUSTOMER}s|low (?:${CUSTOMER} )?churn`,
        raw`(?:high|strong|excellent|\d\d%\+?) (?:average |lifetime )?(?:${CUSTOMER} retention(?!:)|retention rate(?! (?:of|for|among) (?:\w+ )?(?:staff|employees)))`,
        raw`${CUSTOMER} retention(?: rate)?(?: is| of|:) (?:over |about |very )?(?:high|strong|excellent|[7-9]\d)`,
      ),
    },
  ],
});
