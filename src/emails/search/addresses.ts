import { givesWayTo } from '../read/fields/emails/doubts.js';
import { isCredible, rankEmails } from '../read/fields/emails/ranking.js';
import type { Reading } from '../read/read-page.js';
import type { EmailSource } from '../result/answer.js';
import type { Findings } from '../result/site-record.js';

type Addresses = Pick<Findings, 'emails' | 'otherEmails' | 'placements'>;

/** A site's addresses with those of one more page. */
export function withAddresses(findings: Findings, reading: Reading, source: EmailSource): Addresses {
  const ranked = rankEmails([...findings.emails, ...reading.emails.map((detail) => ({ ...detail, source }))]);
  const credible = ranked.filter(isCredible);
  const others = new Set([...findings.otherEmails, ...reading.others.map(({ text }) => text)]);
  for (const detail of ranked) {
    // One page's word on whose address it is outweighs another page's silence.
    if (isCredible(detail)) others.delete(detail.email);
    else if (credible.some((better) => givesWayTo(better, detail))) others.add(detail.email);
  }
  const emails = ranked.filter(({ email }) => !others.has(email));

  const hasChoice = emails.length > 1 || findings.entry !== null;
  const placements = (hasChoice ? emails : []).flatMap(({ email }) => {
    const [earlier, later] = [findings.placements[email], reading.placements[email]];
    const placement = earlier?.region === 'content' ? earlier : (later ?? earlier);
    return placement ? [[email, placement] as const] : [];
  });
  return { emails, otherEmails: [...others], placements: Object.fromEntries(placements) };
}
