import type { Log } from '@apify/log';
import { errorLine } from '../../shared/error-code.js';
import type { LookupOptions } from '../../shared/network/lookup.js';
import type { JobStatus } from '../api/schemas.js';
import type { Order, Orders } from './orders.js';
import { type Webhook, WebhookCaller } from './webhook.js';

/** The webhook calls that ended jobs are owed. One that a kill cuts short is made again at the next start. */
export class EndCalls {
  private readonly caller: WebhookCaller;
  private readonly stoppers = new Map<string, AbortController>();

  constructor(
    private readonly orders: Orders,
    network: LookupOptions,
    private readonly log: Log,
  ) {
    this.caller = new WebhookCaller(network, log);
  }

  check({ url }: Webhook): void {
    this.caller.check(url);
  }

  start({ webhook }: Order, job: JobStatus): void {
    if (!webhook) return;
    const stopper = new AbortController();
    this.stoppers.set(job.id, stopper);
    this.caller
      .call(webhook, { event: `job.${job.state}`, ...job }, stopper.signal)
      .then(() => {
        this.stoppers.delete(job.id);
        return this.orders.note(job.id, { isCallOwed: false });
      })
      .catch(
        (error: unknown) => stopper.signal.aborted || this.log.error(`Job ${job.id}: ${errorLine(error)}`),
      );
  }

  stop(id: string): void {
    this.stoppers.get(id)?.abort();
    this.stoppers.delete(id);
  }

  stopAll(): void {
    for (const id of this.stoppers.keys()) this.stop(id);
  }
}
