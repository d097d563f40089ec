import { randomUUID } from 'node:crypto';
import type { Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import { errorCode } from '../../../shared/error-code.js';
import {
  type Addresses,
  addressesOf,
  createResolver,
  type LookupOptions,
} from '../../../shared/network/lookup.js';
import { isPrivateIp } from '../../../shared/network/private-address.js';
import { type Failure, failure } from '../../search/visit.js';
import type { Notices } from '../notices.js';
import type { Ranked } from '../rank.js';
import { Health, type Verdict } from './health.js';
import { outageError, OutageWait, type Patience } from './outage.js';
import { Pace } from './pace.js';
import { RecentEvents } from './recent-events.js';

const QUERY_TIMEOUT_MS = 2500;
const [TRIES, TRIES_UNDER_A_LIMIT, MOST_OUTAGES] = [3, 8, 5];
const MOST_CACHED = 10_000;
/** Lists always hold some names whose own servers are silent. Many at once, and a good share, are a limit. */
const LIMIT_SIGNS = { withinMs: 2000, fewest: 8, perAnswer: 0.25 };
const NO_SUCH_NAME = /^(ENOTFOUND|ENODATA|EBADNAME)$/;
const TURNED_AWAY = /^(ETIMEOUT|EREFUSED)$/;
const MADE_UP_BY_VPN = /^198\.1[89]\./;

/** Looks names up at a pace that the DNS server bears, and keeps each answer for as long as it holds. */
export class Names {
  readonly health = new Health(() => this.probe());
  private readonly resolver: Resolver;
  private readonly cache = new Map<string, { addresses: Addresses; untilMs: number }>();
  private readonly pace = new Pace({ leastPerSecond: 5, mostPerSecond: Infinity });
  private readonly answers = new RecentEvents(LIMIT_SIGNS.withinMs);
  private readonly refusals = new RecentEvents(LIMIT_SIGNS.withinMs);
  private readonly outage: OutageWait;
  private hasSeenPublicAddress = false;

  constructor(
    private readonly options: LookupOptions,
    private readonly notices: Notices,
    patience: Patience,
  ) {
    this.resolver = createResolver(options.dnsServer, { timeout: QUERY_TIMEOUT_MS, tries: 1 });
    patience.signal.addEventListener('abort', () => this.resolver.cancel());
    this.outage = new OutageWait(patience, async () => {
      notices.note('dns_down');
      return (await this.health.test()) === 'works';
    });
  }

  /** The addresses that may be connected to. Throws `OutageError` if DNS stays down. */
  async resolve(hostname: string, search: Ranked): Promise<Addresses | Failure> {
    const address = hostname.replace(/^\[|\]$/g, '');
    if (isIP(address)) return [{ address, family: isIP(address) }];
    const cached = this.cache.get(hostname);
    const found = cached && cached.untilMs > Date.now() ? cached.addresses : await this.ask(hostname, search);
    return 'kind' in found ? found : this.guarded(found);
  }

  private guarded(addresses: Addresses): Addresses | Failure {
    if (this.options.allowPrivate) return addresses;
    if (!addresses.some(({ address }) => isPrivateIp(address))) {
      this.hasSeenPublicAddress = true;
      return addresses;
    }
    if (this.hasSeenPublicAddress || !MADE_UP_BY_VPN.test(addresses[0].address))
      return failure('private_address');
    this.notices.note('fake_addresses');
    return failure('private_address', { fault: 'ours' });
  }

  /** A failure counts against the name only if the server answers others right after it. */
  private async ask(hostname: string, search: Ranked): Promise<Addresses | Failure> {
    for (let [failures, outages] = [0, 0]; ;) {
      await this.turn(search);
      const sentMs = performance.now();
      const code = await this.query(hostname, sentMs);
      if (typeof code !== 'string') return code;
      search.signal.throwIfAborted();
      if (TURNED_AWAY.test(code)) this.noteTurnedAway(sentMs);
      if ((await this.health.check()) === 'works') failures++;
      else outages++;
      if (failures < (this.pace.hasSlowed ? TRIES_UNDER_A_LIMIT : TRIES) && outages < MOST_OUTAGES) continue;
      // A refusal is the server's own word, whatever the name.
      const isOurs = code === 'EREFUSED' || outages === MOST_OUTAGES;
      return failure('dns_error', { unreachable: true, ...(isOurs && { fault: 'ours' }) });
    }
  }

  private async turn(search: Ranked): Promise<void> {
    do {
      if (this.health.isDown && !(await this.outage.ends()))
        throw outageError(
          'DNS does not answer. Check the network, or name another server with --dns-server.',
        );
      await this.pace.turn(search);
    } while (this.health.isDown);
  }

  /** The server's answer, or the code of the error if it gave none. */
  private async query(hostname: string, sentMs: number): Promise<Addresses | Failure | string> {
    const answer = await addressesOf(hostname, this.resolver, this.options).catch(errorCode);
    if (typeof answer === 'string' && !NO_SUCH_NAME.test(answer)) return answer;
    this.health.noteAnswer(sentMs);
    this.answers.add();
    this.pace.noteAccepted();
    if (typeof answer === 'string') return failure('dns_not_found', { unreachable: true });

    this.cache.delete(hostname);
    this.cache.set(hostname, { addresses: answer, untilMs: Date.now() + (answer[0].ttl ?? 0) * 1000 });
    if (this.cache.size > MOST_CACHED) this.cache.delete(this.cache.keys().next().value ?? '');
    return answer;
  }

  private noteTurnedAway(sentMs: number): void {
    if (this.refusals.add() < Math.max(LIMIT_SIGNS.fewest, this.answers.count * LIMIT_SIGNS.perAnswer))
      return;
    this.pace.noteRefused(sentMs);
    if (this.pace.isAccepting) this.notices.note('dns_limit');
  }

  /** A name that no cache can hold, so "no such name" shows that the server still reaches the world. */
  private async probe(): Promise<Verdict> {
    const answer = await addressesOf(`${randomUUID()}.com`, this.resolver, this.options).catch(errorCode);
    return typeof answer !== 'string' || NO_SUCH_NAME.test(answer) ? 'works' : 'down';
  }
}
