import type { EmailDetail } from '../../../result/email-detail.js';
import { candidatesOf } from './candidates.js';
import type { Extraction, Rejection } from './finding.js';
import type { PageView } from './page-view.js';
import { type Appearance, placementsOf } from './placements.js';
import { isCredible, MAX_EMAILS, rankEmails } from './ranking.js';
import type { Reader } from './reader.js';
import { judge } from './verdicts.js';

const MAX_REJECTIONS = 50;
const MAX_VERDICTS = 2000;

/** The verdicts on one page. An address may be seen many times, and gets one place in the end. */
export class Tally {
  private readonly kept: EmailDetail[] = [];
  private readonly appearances: Appearance[] = [];
  private readonly others = new Map<string, Rejection>();
  private readonly dropped = new Map<string, Rejection>();
  /** The addresses that the page shows without a cloak. */
  private readonly open = new Set<string>();
  private readonly cloaked = new Set<string>();
  private verdictsLeft = MAX_VERDICTS;

  constructor(private readonly view: PageView) {}

  get hasCredible(): boolean {
    return this.kept.some(isCredible);
  }

  take(reader: Reader, { isCloak }: { isCloak: boolean }): void {
    for (const candidate of candidatesOf(reader, this.view, isCloak)) {
      const { text, method } = candidate;
      if (!candidate.flaw && this.verdictsLeft-- <= 0) return;
      const verdict = judge(candidate, this.view);
      if (verdict.kind === 'kept') {
        this.kept.push(verdict.detail);
        this.appearances.push({
          email: text,
          node: candidate.node,
          offset: verdict.offset,
          place: candidate.place,
        });
      } else if (!this[verdict.kind].has(text))
        this[verdict.kind].set(text, { text, method, reason: verdict.reason });
      if (verdict.kind === 'dropped') continue;
      // A cloak's own data, in a script or an attribute, does not make its address an open one.
      if (candidate.isCloaked) this.cloaked.add(text);
      else if (!candidate.ownDomainOnly) this.open.add(text);
    }
  }

  toExtraction(skipCloaked: boolean): Extraction {
    const cloaked = new Set([...this.cloaked].filter((address) => !this.open.has(address)));
    const isWithheld = (address: string): boolean => skipCloaked && cloaked.has(address);
    // A credit outweighs a bare repeat of the same address, unless the domain speaks for the business.
    const isTheirs = (detail: EmailDetail): boolean => this.others.has(detail.email) && !isCredible(detail);
    const ranked = rankEmails(this.kept.filter((detail) => !isTheirs(detail)));
    const listed = new Set(ranked.map(({ email }) => email));
    const others = [...this.others.values()].filter(({ text }) => !listed.has(text) && !isWithheld(text));
    const withheld = ranked.filter(({ email }) => isWithheld(email));
    const dropped = [
      ...withheld.map(({ email, method }) => ({ text: email, method, reason: 'cloaked' })),
      ...[...this.dropped.values()].filter(({ text }) => !listed.has(text) && !this.others.has(text)),
    ];
    return {
      emails: ranked.filter(({ email }) => !isWithheld(email)),
      placements: placementsOf(
        this.appearances.filter(({ email }) => listed.has(email)),
        this.view,
      ),
      others: others.slice(0, MAX_REJECTIONS),
      dropped: dropped.slice(0, MAX_REJECTIONS),
      cloaked: [...cloaked].slice(0, MAX_EMAILS),
      parked: false,
    };
  }
}
