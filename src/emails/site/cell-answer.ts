import { type Answer, unvisited } from '../result/answer.js';
import type { Gate } from './gate.js';
import { parseWebsiteCell, type Site } from './website-cell.js';

/** The site that a website cell names, or the answer if there is none that may be requested. */
export function siteOrAnswer(cell: string, gate: Gate): Site | Answer {
  const site = parseWebsiteCell(cell);
  if (site === 'unsupported_scheme') return unvisited('blocked_domain', site);
  if (typeof site === 'string') return unvisited('no_website', site);
  const refusal = gate.refusalOf(site.url);
  return refusal ? unvisited('blocked_domain', refusal) : site;
}

export function isSite(value: Site | Answer): value is Site {
  return 'key' in value;
}
