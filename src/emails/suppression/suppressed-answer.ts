import { scrubDetails, suppressedOn } from '../read/fields/details.js';
import { type Answer, unvisited } from '../result/answer.js';
import type { Suppression } from './suppression.js';

/** The answer as it may be shown. The stored one stays whole, so that a changed list needs no new crawl. */
export function suppressedAnswer(answer: Answer, website: string, suppression: Suppression): Answer {
  if (suppression.coversWebsite(website)) return unvisited('skipped', 'suppressed');

  const allowed = answer.emails.filter(
    ({ email, url }) => !suppression.coversAddress(email) && !suppression.coversUrl(url),
  );
  if (allowed.length === 0 && answer.emails.length > 0) {
    return { ...unvisited('skipped', 'suppressed'), pagesVisited: answer.pagesVisited };
  }
  const otherEmails = answer.otherEmails.filter((email) => !suppression.coversAddress(email));
  // A snippet may show its suppressed neighbour in a cloak, or cut in half, where no search would find it.
  const hasLostAny = allowed.length < answer.emails.length || otherEmails.length < answer.otherEmails.length;
  const onSite = suppressedOn(answer, suppression);
  return {
    ...answer,
    emails: allowed.map((detail) => ({
      ...detail,
      url: onSite.scrub(detail.url),
      snippet: hasLostAny ? '' : onSite.scrub(detail.snippet),
    })),
    otherEmails,
    ...scrubDetails(answer, onSite),
  };
}
