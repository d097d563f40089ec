import type { Statement } from './statements.js';
import { BUSINESS, MARKET, OWNER, raw } from './vocabulary.js';

/** Whom a sentence is about: the business on sale, the world around it with its customers, or whoever buys it. */
export type Subject = 'business' | 'market' | 'buyer';

const BUYER = raw`(?:(?:new|future|next|incoming) (?:\w+ )?(?:owner|operator|ownership)s?|buyers?|purchasers?|investors?|entrepreneurs?|someone|anyone|you(?='ll| will))`;
const PARTY = new RegExp(
  raw`\b(?:(?<buyer>${BUYER})|(?<market>(?<!below |above |niche )${MARKET}(?!,| (?:leader|leading|share))|system ?wide)|(?<business>${BUSINESS}(?! (?:products? |services? )?${MARKET})|${OWNER}|we|our|i|my)|(?<pronoun>it|its|they|their))\b`,
  'g',
);
/** A noun in a phrase such as "in the Denver area" is not the subject. */
const GOVERNED =
  /\b(?:in|within|for|to|of|from|with|across|throughout|serving|on|at|into) (?:[^ ,:]+ ){0,5}$/;
/** "The size of the market" is about the market. */
const MEASURE_OF = /^(?:the )?(?:\w+ ){1,2}(?:of|in|for) (?:\S+ ){0,5}$/;
/** In "…in a town that has grown", the nearest noun is the subject. */
const DESCRIBED_MARKET = new RegExp(
  raw`\b${MARKET},? (?:that|which|where|experiencing|seeing|showing|with (?:\w+ ){0,2}growth$)(?!.*\b(?:${BUSINESS}|we|our)\b)`,
);
const OF_CUSTOMERS =
  /\b(?:help|enabl|allow)\w* (?:\w+ ){0,3}(?:clients|customers|businesses|companies|brands)\b|\b(?:clients|customers) (?:have )?(?:seen?|achieve|experience)/;
/** "Ideal for an owner-operator" describes a buyer, whatever the sentence's subject is. */
const WANTED =
  /\b(?:(?:ideal|perfect|great|good|suit\w*|excellent|attractive|opportunity|fit|option|set up|ready|really|designed|potential)\w* (?:\w+ ){0,2}(?:for|to)|(?:looking|searching|waiting) for|needs?|seeking|suits?|as|for (?:an?|the)|with an?(?= (?:[\w,]+ )?$)(?<=(?:potential|grow\w*|more) .{0,40})) (?!this|our)(?:[^ ;:]+ ){0,5}$/;
const RUN_AS = /\b(?:currently|presently|runs?|operate[ds]|work(?:s|ing)?|acts?) (?:\w+ ){0,3}as /;
/** In "sold as a side income with little oversight", what follows "with" describes the business again. */
const PRESENTED_AS = /\bas an? (?:\w+ ){1,4}with $/;

/** In "Orange County plumbing company with steady growth", the place only describes the business. */
const BEFORE_BUSINESS = new RegExp(
  raw`^\S+ (?:(?!(?:is|are|was|has|have|for|of|in|with|and|th\w+|\w+'s)\b)\S+ ){0,7}${BUSINESS}\b(?! ${MARKET})`,
);

function subjectIn(clause: string): Subject | 'pronoun' | undefined {
  for (const { index, groups = {} } of clause.matchAll(PARTY)) {
    const before = clause.slice(0, index);
    if (GOVERNED.test(before) && !(groups.market && MEASURE_OF.test(before))) continue;
    if (groups.market && BEFORE_BUSINESS.test(clause.slice(index))) continue;
    return (['buyer', 'market', 'business', 'pronoun'] as const).find((party) => groups[party]);
  }
  return undefined;
}

/** The subject of a clause of the statement. "They" is the last statement's, and no subject is the section's. */
export function subjectOf({ section, previous }: Statement, clause: string): Subject {
  if (DESCRIBED_MARKET.test(clause) || OF_CUSTOMERS.test(clause)) return 'market';
  const named = subjectIn(clause);
  if (named && named !== 'pronoun') return named;
  const earlier = named && previous && previous.section === section ? subjectIn(previous.words) : undefined;
  if (earlier === 'market' || earlier === 'business') return earlier;
  return section === 'market' ? 'market' : 'business';
}

/** Whether the words that follow `before` describe the kind of buyer who is wanted. */
export function describesBuyer(before: string): boolean {
  return WANTED.test(before) && !RUN_AS.test(before) && !PRESENTED_AS.test(before);
}
