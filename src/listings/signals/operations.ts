import { signal } from './signal.js';

/** How the business runs. */
export const OPERATIONS = {
  owner_involvement: signal({
    weight: 11,
    grades: {
      'absentee owner': 1,
      'manager run': 0.9,
      'semi-absentee': 0.7,
      silent: 0.25,
      'owner operated': 0.1,
    },
    rules: [
      {
        value: 'owner operated',
        pattern:
          /\bowner (?:currently )?(?:works|spends|puts in) (?:\w+ )?(?:full[- ]time|[3-8]\d\+?(?: ?(?:-|–|to) ?\d\d)? h(?:ou)?rs)/gi,
      },
      {
        value: 'semi-absentee',
        pattern: /\bsemi[- ]?(?:absent(?:ee)?|passive)\b/gi,
        denied: 'owner operated',
      },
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
    ],
  }),

  recurring_revenue: signal({
    weight: 10,
    grades: { recurring: 1, 'repeat customers': 0.5, silent: 0.1, none: 0 },
    rules: [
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
    ],
  }),
};
