import type { Scope } from '../../site/scope.js';
import type { Page } from '../html/page.js';
import { type ContactLink, findContactLinks } from './contact-links.js';
import { pageKindOf } from './page-kind.js';

/** The kinds of page run from contact over imprint and about to this one. Policies and the like come after it. */
const TEAM_KIND = pageKindOf('team') ?? 0;

/** The links to pages on which a business says who it is. */
export function findProfileLinks(page: Page, scope: Scope): ContactLink[] {
  return findContactLinks(page, scope).filter(({ rank }) => Math.floor(rank / 100) <= TEAM_KIND);
}
