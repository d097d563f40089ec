import { detect } from './detect.js';
import { signal } from './signal.js';

/** Why the business is sold, and on what terms. */
export const DEAL = {
  reason_for_sale: signal({
    weight: 6,
    grades: {
      retirement: 1,
      health: 0.8,
      relocation: 0.7,
      family: 0.6,
      partnership: 0.5,
      'other interests': 0.4,
      burnout: 0.3,
      silent: 0.25,
      distress: 0,
    },
    // In the reason's own field, one word is enough.
    firstly: ({ reason }) =>
      detect(reason, [
        {
          value: 'distress',
          pattern:
            /\b(?:bankrupt|losing money|unprofitable|under-?capitali[sz]ed|financial (?:difficult|hardship|trouble)|lack of (?:capital|funds)|declining)/gi,
        },
        { value: 'health', pattern: /\b(?:health\b|medical\b|illness|injur|surgery|passed away|death)/gi },
        { value: 'retirement', pattern: /\b(?:retir|slow(?:ing)? down)/gi },
        {
          value: 'relocation',
          pattern: /\b(?:relocat|mov(?:e|ed|ing)\b(?! on)|leaving the (?:state|area|country))/gi,
        },
        { value: 'family', pattern: /\b(?:family|divorce|personal)/gi },
        { value: 'partnership', pattern: /\bpartner/gi },
        { value: 'burnout', pattern: /\b(?:burn(?:ed|t)?[- ]?out|tired|no time)/gi },
        {
          value: 'other interests',
          pattern:
            /\b(?:(?:other|another|new) (?:\w+ )?(?:business|interest|venture|opportunit|project)|career|pursu|focus|moving on)/gi,
        },
      ]),
    // In the description, "health" and "retirement" are also what businesses sell.
    rules: [
      {
        value: 'health',
        pattern:
          /\bhealth\s+(?:reasons?|issues?|concerns?|conditions?|problems?)(?<!\b(?:treat|patient|client|chronic|mental|behavioral|diagnos|address|people|senior)[^.\n]{0,60})/gi,
      },
      {
        value: 'retirement',
        pattern:
          /\b(?:(?<!\b(?:technician|employee|manager|chef|competitor|boomer)s? (?:is |are )?)retiring\b|(?:ready|wants?|looking|wish\w*|plan\w*|decided) to retire|(?:due to|owner['’]?s?|seller['’]?s?) retirement)/gi,
      },
      {
        value: 'relocation',
        pattern:
          /\b(?:(?:owner|seller)s? (?:is |are )?(?:relocating|moving (?:out|away|abroad|to))|due to relocation)/gi,
      },
      {
        value: 'other interests',
        pattern: /\b(?:pursue|focus on) other (?:business|interest|venture|opportunit)/gi,
      },
    ],
  }),

  sba: signal({
    weight: 4,
    grades: { 'pre-approved': 1, eligible: 0.6, silent: 0.1, 'not eligible': 0 },
    rules: [
      {
        value: 'pre-approved',
        pattern:
          /\b(?:(?:sba|lender)[- ](?:(?:loan|lender|financing|7\(?a\)?) )?(?:pre[- ]?(?:qualifi|approv)\w*|approv\w+)|pre[- ]?(?:qualifi|approv)\w* (?:for|by|with) (?:\w+ ){0,2}sba\b)/gi,
      },
      {
        value: 'eligible',
        pattern:
          /\b(?:sba[- ](?:eligib\w+|qualifi\w+|financ\w+|loans?|lending)|(?:qualif\w+|eligible) for (?:an? )?sba\b)/gi,
        denied: 'not eligible',
      },
    ],
  }),

  seller_financing: signal({
    weight: 4,
    grades: { offered: 1, silent: 0.1, 'not offered': 0 },
    rules: [
      {
        value: 'not offered',
        pattern:
          /\b(?:(?<=^|[:.!] |all[- ])cash only(?! business)|cash (?:deal|sale|offers?|buyers?) only|financing(?: options)?: (?:none|no)\b|(?:seller|owner)s? (?:will not|won['’]t|cannot|do(?:es)? not (?:wish|want) to|(?:is |are )?(?:not willing|unwilling) to) (?:finance|carry))/gim,
      },
      {
        value: 'offered',
        pattern:
          /\b(?:(?:seller|owner|vendor)[- ](?:financ(?:ing|ed?)\b|carry|note\b)|(?:seller|owner)s? (?:will|may|would|can|(?:is |are )?(?:willing|open) to) (?:consider )?(?:financ|carry|hold a note))/gi,
        denied: 'not offered',
        isOffer: true,
      },
    ],
  }),
};
