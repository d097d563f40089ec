import type { SignalRule } from './detect.js';

export type Sba = 'pre-approved' | 'eligible' | 'not eligible';

export const SBA: SignalRule<Sba>[] = [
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
];

export type SellerFinancing = 'offered' | 'not offered';

export const SELLER_FINANCING: SignalRule<SellerFinancing>[] = [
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
];

export type ReasonForSale =
  | 'distress'
  | 'retirement'
  | 'health'
  | 'relocation'
  | 'family'
  | 'partnership'
  | 'burnout'
  | 'other interests';

/** For the reason's own field, where one word is enough. */
export const STATED_REASON: SignalRule<ReasonForSale>[] = [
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
];

/** For the description, where "health" and "retirement" are also what businesses sell. */
export const DESCRIBED_REASON: SignalRule<ReasonForSale>[] = [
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
];
