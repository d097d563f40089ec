import { type Failure, failure } from '../../search/visit.js';
import type { AttentiveClock } from '../attentive-clock.js';
import type { Probe } from '../network/exits.js';
import type { Names } from '../network/names.js';
import { isRelayed, type Way } from './connection.js';
import { download } from './download.js';
import { failureOfError } from './failures.js';
import { SiteSession } from './site-session.js';

const TIMEOUT_MS = 8000;

/** A connection is proof enough, and costs the site no request. Only a proxy that relays must be asked for something. */
async function reach(
  url: URL,
  way: Way,
  session: SiteSession,
  clock: AttentiveClock,
): Promise<Failure | undefined> {
  if (isRelayed(url, way)) {
    const answer = await download(
      { url: `${url.origin}/robots.txt`, timeoutMs: TIMEOUT_MS },
      { session, way },
      clock,
    );
    return answer.kind === 'failure' ? answer : answer.refusal;
  }
  return new Promise((resolve) => {
    const cancelTimeout = clock.after(TIMEOUT_MS, () => resolve(failure('timeout', { fault: 'unclear' })));
    session
      .connect(url, way)
      .then(() => resolve(undefined))
      .catch((error: unknown) => resolve(failureOfError(error, { isConnected: false })))
      .finally(cancelTimeout);
  });
}

/** Tries whether an origin can be reached through an exit, until `signal` aborts. */
export function probeWith(names: Names, clock: AttentiveClock, signal: AbortSignal): Probe {
  return async (origin, { proxy }) => {
    const [url, session] = [new URL(origin), new SiteSession()];
    const hangUp = (): void => session.disconnect();
    signal.addEventListener('abort', hangUp);
    try {
      signal.throwIfAborted();
      const found = proxy ?? (await names.resolve(url.hostname, { rank: -Infinity, signal }));
      if ('kind' in found) return 'silence';
      const failed = await reach(
        url,
        found instanceof URL ? { proxy: found } : { addresses: found },
        session,
        clock,
      );
      if (!failed?.fault) return 'answer';
      return failed.fault === 'ours' && !failed.unreachable ? 'broken' : 'silence';
    } catch {
      return 'silence';
    } finally {
      signal.removeEventListener('abort', hangUp);
      hangUp();
    }
  };
}
