import { createHmac } from 'node:crypto';
import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@apify/log';
import { errorLine } from '../../shared/error-code.js';
import { createLookup, createResolver, type LookupOptions } from '../../shared/network/lookup.js';
import { isPrivateHost } from '../../shared/network/private-address.js';
import { Refusal } from '../refusal.js';

const TIMEOUT_MS = 15_000;
/** Before each attempt. */
const WAITS_S = [0, 1, 5, 30, 120, 600, 3600];

export interface Webhook {
  url: string;
  secret: string;
}

/** The time is signed with the body, so that a receiver can refuse an old call that is sent again. */
function signature(secret: string, body: string): string {
  const time = Math.floor(Date.now() / 1000);
  return `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')}`;
}

/** Calls webhooks under the same guard against private addresses as the crawl. It follows no redirect. */
export class WebhookCaller {
  private readonly lookup: LookupFunction;

  constructor(
    private readonly network: LookupOptions,
    private readonly log: Log,
  ) {
    this.lookup = createLookup(createResolver(network.dnsServer), network);
  }

  /** Refuses an address that is private on its face. Where a name leads is checked on connecting. */
  check(url: string): void {
    const { hostname } = new URL(url);
    if (this.network.allowPrivate || !isPrivateHost(hostname)) return;
    const fix = 'Give a public address, or start the server with --allow-private.';
    throw new Refusal('bad_request', `The webhook's host, ${hostname}, is on a private network.`, fix);
  }

  /** Resolves when the call is accepted or given up, and rejects only on `signal`. */
  async call(webhook: Webhook, payload: object, signal: AbortSignal): Promise<void> {
    // The path of a webhook is often its secret.
    const { host } = new URL(webhook.url);
    for (const seconds of WAITS_S) {
      await sleep(seconds * 1000, undefined, { signal });
      try {
        return await this.post(webhook, JSON.stringify(payload), signal);
      } catch (error) {
        signal.throwIfAborted();
        this.log.warning(`The webhook at ${host} failed: ${errorLine(error)}`);
      }
    }
    this.log.error(`Gave up on the webhook at ${host} after ${WAITS_S.length} attempts.`);
  }

  private post({ url, secret }: Webhook, body: string, signal: AbortSignal): Promise<void> {
    this.check(url);
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'leadsieve',
      'leadsieve-signature': signature(secret, body),
    };
    const request = new URL(url).protocol === 'https:' ? secureRequest : plainRequest;
    const outgoing = request(url, { method: 'POST', agent: false, lookup: this.lookup, headers, signal });
    const timer = setTimeout(() => outgoing.destroy(new Error('no answer in time')), TIMEOUT_MS);
    return new Promise<void>((resolve, reject) => {
      outgoing.on('response', ({ statusCode = 0 }) =>
        statusCode >= 200 && statusCode < 300 ? resolve() : reject(new Error(`status ${statusCode}`)),
      );
      outgoing.on('error', reject).on('close', () => reject(new Error('no answer')));
      outgoing.end(body);
    }).finally(() => {
      clearTimeout(timer);
      outgoing.destroy();
    });
  }
}
