import { awaitsBrowser } from '../result/site-record.js';
import type { Outcome } from './batch.js';

/** This many dead sites from a worker that has reached nothing are no coincidence, if another worker has. */
const FAIR_SAMPLE = 20;
const NO_HOST = 'No host answers them, though some answered another worker. Check their network.';

/** How each worker has fared with one job, so that a broken machine decides nothing while another may do better. */
export class Roster {
  private readonly troubled = new Set<string>();
  private hasReachedHosts = false;

  /** `connected` gives the names of the workers that are there now. */
  constructor(private readonly connected: () => Promise<string[]>) {}

  /** The outcome without the records that cannot be believed yet. */
  async screen(outcome: Outcome): Promise<Outcome> {
    const { worker, records, fault, hasReachedNoHost } = outcome;
    if (!worker || (records.length === 0 && !fault)) return outcome;
    if (fault || hasReachedNoHost) this.troubled.add(worker);
    else this.troubled.delete(worker);
    if (!hasReachedNoHost) {
      this.hasReachedHosts ||= records.length > 0;
      return outcome;
    }

    const believed = records.filter(awaitsBrowser);
    if (await this.hasSoundWorker()) return { ...outcome, records: believed };
    // When no worker reaches any host, the list may just be dead.
    if (!this.hasReachedHosts || records.length - believed.length < FAIR_SAMPLE) return outcome;
    return { ...outcome, records: believed, fault: fault ?? NO_HOST };
  }

  /** Whether some worker did well with its last batch, or has not had one. */
  async hasSoundWorker(): Promise<boolean> {
    return (await this.connected()).some((worker) => !this.troubled.has(worker));
  }
}
