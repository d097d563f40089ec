import { anyOf, FIRST_PREDICATE, gap, OWNER, raw } from '../grammar/vocabulary.js';
import { signal } from '../signal.js';

const APPROVED = raw`pre ?(?:qual|approv)\w*`;

/** Neither another kind of loan, nor one that the seller already has. */
const NEW_SBA = raw`(?<!\b(?:non|existing|current|outstanding|(?:tak(?:es?|ing) over|assum(?:es?|ing|able))(?: the| an| its)?) )sba`;

export const sba = signal({
  title: 'SBA loan',
  weight: 4,
  grades: { 'pre-approved': 1, eligible: 0.6, silent: 0.1, 'not eligible': 0 },
  cue: /sba\b|lender/,
  rules: [
    {
      value: 'pre-approved',
      pattern: anyOf(
        raw`(?:sba|lender) (?:(?:loan|lender|bank|financing|7 ?\(?a\)?|is|has(?: been)?|already) ){0,3}(?:${APPROVED}|approv(?:ed|al))`,
        raw`(?:${APPROVED}|approved) (?:(?:for|by|with|through) ${gap(3)})?sba\b`,
      ),
    },
    {
      value: 'eligible',
      denied: 'not eligible',
      isOffer: true,
      pattern: anyOf(
        raw`${NEW_SBA} (?:7 ?\(?a\)? |(?:or|and) \w+ )?(?:eligib\w+|qualifi\w+|financ\w+|loans?|lending|funding|bankable|candidate|ready|backed|(?:is )?(?:available|possible))`,
        raw`(?:(?:qualif\w+|eligible|candidate|suitable) for|go|down (?:with|through|via)|financ\w+(?: \w+){0,2}(?::| through| via| with)) (?:an? |the )?sba\b`,
      ),
    },
    { value: 'not eligible', pattern: anyOf(raw`no sba\b(?! (?:pre|approv))`) },
  ],
});

const LENDS = raw`(?:financ(?:e|ing)\b|carry(?:ing| ?back)?\b(?! (?:on|out|over))|(?<=(?:to|consider) (?:an? )?)(?:note|terms)\b|(?:hold|take back)\w* (?:a |some |the )?(?:\w+ )?(?:note|paper|mortgage))`;
/** Money from a bank, a franchisor or a supplier is not the seller's, and nor is credit for its customers. */
const isFromSeller = ({ words }: { words: string }): boolean =>
  !/\b(?:sba|bank|lender|third party|3rd party|franchis\w+|equipment|customers?|programs?|through|from)\b/.test(
    words,
  );

export const sellerFinancing = signal({
  title: 'Seller financing',
  weight: 4,
  grades: { offered: 1, silent: 0.1, 'not offered': 0 },
  cue: /financ[ei](?!al)|carr[yi]|\bnote\b|cash|paper|down\b|terms|deed/,
  section: 'financing',
  rules: [
    {
      value: 'not offered',
      pattern: anyOf(
        raw`(?<=^|: |all )cash only(?! business)|cash (?:deals?|sales?|offers?|buyers?|purchase) only|all cash (?:deal|sale|offer|transaction)`,
        raw`(?:this|it) is (?:only |strictly )?an? (?:\w+ )?cash (?:sale|deal)\b|only (?:\w+ ){0,2}(?:to|for) (?:an? )?cash buyers?`,
        raw`financing(?: options| available)?: (?:none|no\b(?! sba)|not available|(?:all )?cash(?:$| sale))|no financ(?:ing|e)\b`,
        raw`${OWNER} ${FIRST_PREDICATE}(?:will not|won't|cannot|do(?:es)? not|(?:is |are )?(?:not \w+|unwilling|unable)) ${gap(3)}${LENDS}`,
      ),
    },
    {
      value: 'offered',
      denied: 'not offered',
      isOffer: true,
      pattern: anyOf(
        raw`(?:seller|owner|vendor)'?s? (?:partial )?(?:financ(?:ing|ed?)\b|carry|note\b|terms\b|take back)`,
        raw`(?:${OWNER}|he|she|i|we) ${FIRST_PREDICATE}(?:(?:will|may|would|might|can|is|are|am|be|also|\w+ly|possibly) ){0,3}(?:(?:willing|open|prepared|able|happy) to |(?:consider|offer|provid|entertain)\w* )(?:(?!sba|bank)\S+ ){0,5}?${LENDS}(?! (?:to|for) (?:our |its )?(?:customer|client))`,
        raw`(?:${OWNER}|he|she|i) ${FIRST_PREDICATE}(?:will|may|would|might|can|to) (?:\w+ly |(?:help|assist) (?:with )?)?${LENDS}`,
        raw`financ(?:ing|ed?):? ${gap(4)}(?:by|from|through) (?:the )?${OWNER}\b|${OWNER} carries (?:the rest|the balance|\d)`,
        raw`financing(?: available)?: ${OWNER} (?:will|would|may|(?:is )?willing to|(?:is )?open to) (?:consider|take|hold)`,
      ),
    },
    {
      value: 'offered',
      isOffer: true,
      when: isFromSeller,
      pattern: anyOf(
        raw`financing (?:is |may be |could be (?:made )?)?(?:available|considered|offered) (?:to|for) (?:an? |the )?(?:well )?(?:qualified|right) (?:buyer|purchaser|person|candidate)`,
        raw`(?:open to|will consider) (?:\w+ )?financing|(?:partial|some) financing (?:is )?available|self financ|contract for deed`,
        raw`^financing(?: available)?: (?:yes|(?:up to |financing for )?\d\d?%(?! (?:down|cash))|.{0,20}\bdown,? .{0,30} over \d)|carry ?back`,
        raw`down(?: payment)?,? ${gap(3)}(?:balance|remainder|rest|finance) ${gap(5)}(?:\d+ ?(?:%|months|years)|profits)`,
      ),
    },
  ],
});
