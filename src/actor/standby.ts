import { once } from 'node:events';
import { Actor } from 'apify';
import { Engine, Suppression } from '../emails/index.js';
import { addLookUpRoute } from '../server/api/lookup-route.js';
import { createApi } from '../server/api/route-parts.js';
import { listen } from '../server/listener.js';
import { Searches } from '../server/searches.js';
import { settingsOf } from './input.js';
import { engineSetup, memoryOf } from './own-crawl.js';
import type { RunContext } from './roles.js';

export const isStandby = (): boolean => Actor.config.get('metaOrigin') === 'STANDBY';

/** Serves look-ups until the platform stops the run. The platform has checked the caller's token. */
export async function runStandby({ input, log, signal }: RunContext): Promise<never> {
  const suppression = new Suppression(settingsOf(input).suppressed);
  const memory = await memoryOf(input);
  const engine = await Engine.open(...(await engineSetup(input, log)));
  try {
    const api = createApi(log);
    addLookUpRoute(
      api,
      new Searches(engine, { log, memory, suppression: () => Promise.resolve(suppression) }),
    );
    // The readiness probe asks for this path.
    api.get('/', (c) => c.text('leadsieve is ready. Try /v1/lookup?website=example.com\n'));
    const fetch = (request: Request): Response | Promise<Response> => api.fetch(withoutToken(request));
    const listener = await listen(
      { fetch },
      Actor.isAtHome() ? '0.0.0.0' : '127.0.0.1',
      Number(Actor.config.get('containerPort')),
    );
    log.info(`Serving look-ups at ${listener.url}`);
    if (!signal.aborted) await once(signal, 'abort');
    listener.close();
    throw signal.reason;
  } finally {
    await engine.close();
  }
}

/** A caller may give the platform its token in the query, where it would be an unknown parameter. */
function withoutToken({ url, method, signal }: Request): Request {
  const address = new URL(url);
  address.searchParams.delete('token');
  return new Request(address, { method, signal });
}
