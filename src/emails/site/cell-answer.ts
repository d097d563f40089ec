import { isFreeMail, isMisspeltProvider } from '../read/fields/emails/rules/free-mail.js';
import { socialProfile } from '../read/fields/socials/socials.js';
import { type Answer, unvisited } from '../result/answer.js';
import type { Gate } from './gate.js';
import { type CellVerdict, parseWebsiteCell, type Site } from './website-cell.js';

const ADDRESS =
  /^[\s<]*(?:mailto:|e-?mail:\s*|https?:\/\/)?[\w.+'-]{1,64}@([\p{L}\d.-]{4,253})[/>\s]*(?:\?.*)?$/iu;

/** An email address in the cell stands for its domain, unless anyone can have one there. */
function siteIn(cell: string): CellVerdict {
  const domain = ADDRESS.exec(cell)?.[1]?.toLowerCase();
  if (!domain) return parseWebsiteCell(cell);
  return isFreeMail(domain) || isMisspeltProvider(domain) ? 'invalid_url' : parseWebsiteCell(domain);
}

/** The site that a website cell names, or the answer if there is none that may be requested. */
export function siteOrAnswer(cell: string, gate: Gate): Site | Answer {
  const site = siteIn(cell);
  if (site === 'unsupported_scheme') return unvisited('blocked_domain', site);
  if (typeof site === 'string') return unvisited('no_website', site);
  const refusal = gate.refusalOf(site.url);
  if (!refusal) return site;
  const profile = socialProfile(site.url);
  return { ...unvisited('blocked_domain', refusal), socials: profile ? [profile] : [] };
}

export function isSite(value: Site | Answer): value is Site {
  return 'key' in value;
}
