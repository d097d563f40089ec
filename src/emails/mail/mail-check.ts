import type { Resolver } from 'node:dns/promises';
import type { Dataset } from '@crawlee/core';
import pLimit from 'p-limit';
import { z } from 'zod';
import { createResolver } from '../../shared/network/lookup.js';
import { domainOf } from '../read/fields/emails/address.js';
import { pagesOf } from '../job/storage/dataset-items.js';
import type { Answer } from '../result/answer.js';
import { type MailVerdict, takesMail } from './mail-server.js';

const QUERIES_AT_A_TIME = 64;
const storedSchema = z.object({ domain: z.string(), verdict: z.enum(['ok', 'none']) });

/** `--verify-mx`: asks DNS once per domain, and leaves out the addresses that cannot take mail. */
export class MailCheck {
  private readonly verdicts = new Map<string, MailVerdict | Promise<MailVerdict>>();
  private readonly inTurn = pLimit(QUERIES_AT_A_TIME);
  private readonly resolver: Resolver;
  private asksDns = true;

  constructor(
    dnsServer?: string,
    private readonly dataset?: Dataset,
  ) {
    this.resolver = createResolver(dnsServer);
  }

  /** Keeps its verdicts in a dataset. `unknown` is not kept, so the next run asks again. */
  static async backedBy(dataset: Dataset, dnsServer?: string): Promise<MailCheck> {
    const check = new MailCheck(dnsServer, dataset);
    for await (const items of pagesOf(dataset)) {
      for (const stored of items.flatMap((item) => storedSchema.safeParse(item).data ?? [])) {
        check.verdicts.set(stored.domain, stored.verdict);
      }
    }
    return check;
  }

  /** From here on it goes by the verdicts that it has, and any other domain is `unknown`. */
  withoutQueries(): this {
    this.asksDns = false;
    return this;
  }

  /** `carried` are the addresses that the row came with. */
  async apply(answer: Answer, carried: readonly string[] = []): Promise<Answer> {
    const checked = await this.checkFound(answer);
    if (carried.length === 0) return checked;
    const verdicts = await Promise.all(carried.map(async (address) => this.verdictOn(domainOf(address))));
    const warnings = new Set([...checked.warnings, ...(verdicts.includes('unknown') ? ['mx_unknown'] : [])]);
    const withoutMailServer = carried.filter((_, index) => verdicts[index] === 'none');
    return { ...checked, warnings: [...warnings], withoutMailServer };
  }

  private async checkFound(answer: Answer): Promise<Answer> {
    if (answer.emails.length === 0) return answer;
    const checked = await Promise.all(
      answer.emails.map(async (detail) => ({
        ...detail,
        mx: await this.verdictOn(domainOf(detail.email)),
      })),
    );
    const emails = checked.filter(({ mx }) => mx !== 'none');
    if (emails.length === 0) return { ...answer, emails, status: 'not_found', reason: 'no_mail_server' };
    const isUnchecked = emails.some(({ mx }) => mx === 'unknown');
    return {
      ...answer,
      emails,
      warnings: isUnchecked ? [...answer.warnings, 'mx_unknown'] : answer.warnings,
    };
  }

  private verdictOn(domain: string): MailVerdict | Promise<MailVerdict> {
    const verdict =
      this.verdicts.get(domain) ?? (this.asksDns ? this.inTurn(() => this.ask(domain)) : 'unknown');
    this.verdicts.set(domain, verdict);
    return verdict;
  }

  private async ask(domain: string): Promise<MailVerdict> {
    const verdict = await takesMail(domain, this.resolver);
    if (verdict !== 'unknown') await this.dataset?.pushData({ domain, verdict });
    this.verdicts.set(domain, verdict);
    return verdict;
  }
}
