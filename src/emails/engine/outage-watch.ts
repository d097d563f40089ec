import type { PageOutcome } from '../search/visit.js';
import type { SiteRecord } from '../result/site-record.js';

/** This many sites in a row must fail before the network is suspected. */
const FAIR_SAMPLE = 20;
const MOST_WITNESSES = 3;
const SILENCE = /^(dns_\w+|connection_\w+|timeout|tls_error|proxy_error)$/;

/** The network or the proxy is down. The rows that it would have failed are left undone. */
export class OutageError extends Error {
  override readonly name = 'OutageError';
}

/** True when an outcome is no proof that the network works. A refused address was never asked. */
export function isSilence(outcome: PageOutcome): boolean {
  return outcome.kind === 'failure' && (SILENCE.test(outcome.reason) || outcome.reason === 'private_address');
}

function mayBeOurFault({ http, browser }: SiteRecord): boolean {
  const { failure, gap } = browser ?? http;
  return SILENCE.test(failure ?? '') || gap === 'contact_page_error' || gap === 'browser_error';
}

/**
 * Keeps a lost network from turning a list into errors. A site that failed to answer is held back until
 * some host answers again, which shows that the silence was the site's own.
 */
export class OutageWatch {
  private held: SiteRecord[] = [];
  private checking?: Promise<void>;

  /** `witnesses` are origins that have answered, the latest last. The watch keeps the list up to date. */
  constructor(
    private readonly witnesses: string[],
    private readonly answers: (origin: string) => Promise<boolean>,
    private readonly save: (record: SiteRecord) => Promise<void>,
  ) {}

  async noteAnswer(url: string): Promise<void> {
    const { origin } = new URL(url);
    if (!this.witnesses.includes(origin) && this.witnesses.push(origin) > MOST_WITNESSES)
      this.witnesses.shift();
    await this.release();
  }

  async screen(record: SiteRecord): Promise<void> {
    if (!mayBeOurFault(record)) return this.save(record);
    if (this.held.push(record) < FAIR_SAMPLE) return;
    this.checking ??= this.check().finally(() => (this.checking = undefined));
    await this.checking;
  }

  /** Decides on the sites that are still held. Too few to be a sample are taken as dead. */
  async finish(): Promise<void> {
    await (this.heldFor('proxy_error') > 0 ? this.check() : this.release());
  }

  private heldFor(reason: string): number {
    return this.held.filter(({ http }) => http.failure === reason).length;
  }

  private async check(): Promise<void> {
    const sample = this.held;
    const verdicts = await Promise.all(this.witnesses.map(this.answers));
    if (this.held !== sample || verdicts.includes(true)) return this.release();

    const advice = 'Run the same command to go on once it is back: those rows are left undone.';
    if (this.heldFor('proxy_error') > 0) {
      throw new OutageError(`The proxy takes no connection, or refuses the login. Check --proxy. ${advice}`);
    }
    // With no host to ask, only a DNS server that never answers tells a lost network from a dead list.
    if (verdicts.length === 0 && this.heldFor('dns_error') < sample.length) return this.release();
    const witness = verdicts.length > 0 ? 'so do hosts that answered earlier' : 'DNS does not answer';
    throw new OutageError(
      `The network or the proxy seems to be down: ${sample.length} sites in a row failed, and ${witness}. ${advice}`,
    );
  }

  private async release(): Promise<void> {
    if (this.held.length === 0) return;
    const { held } = this;
    this.held = [];
    for (const record of held) await this.save(record);
  }
}
