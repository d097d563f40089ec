import type { Log } from '@apify/log';
import { Actor } from 'apify';
import { type Machine, thisMachine } from '../emails/engine/capacity.js';
import { engineOnDemand, type Searcher, SiteMemory } from '../emails/index.js';
import { crawlOptionsSchema, memoryOptionsSchema, searchOptionsSchema } from '../emails/options.js';
import { isProgram } from '../shared/browser/find-chromium.js';
import { errorLine } from '../shared/error-code.js';
import { UsageError } from '../shared/usage-error.js';
import type { Input } from './input.js';
import { inActorTerms } from './run-status.js';

const MB_PER_CORE = 4096;
/** A session keeps one address, so that a site's pages come from one visitor. */
const PROXY_SESSIONS = 500;

/** The platform gives a run its share of the cores by its memory, whatever the host has. */
export function machineOfRun(memoryMb: number | null): Machine {
  return { ...thisMachine(), ...(memoryMb ? { memoryMb, cores: memoryMb / MB_PER_CORE } : {}) };
}

async function proxiesOf({ proxyConfiguration }: Input): Promise<string[]> {
  const { proxyUrls, ...apifyProxy } = proxyConfiguration ?? {};
  if (!proxyConfiguration?.useApifyProxy) return crawlOptionsSchema.shape.proxy.parse(proxyUrls ?? []);
  const proxy = await Actor.createProxyConfiguration(apifyProxy).catch((error: unknown) => {
    throw new UsageError(`"proxyConfiguration": ${errorLine(error)}`);
  });
  if (!proxy) throw new UsageError('"proxyConfiguration": this account cannot use Apify Proxy from here.');
  const start = Date.now();
  const sessions = Array.from({ length: PROXY_SESSIONS }, (_, index) => proxy.newUrl(`${start}_${index}`));
  return (await Promise.all(sessions)).flatMap((url) => url ?? []);
}

/** An engine in this run's own container. */
async function ownEngine(input: Input, log: Log): Promise<Searcher> {
  const { concurrency, browserConcurrency, dnsServer } = input;
  const options = {
    ...searchOptionsSchema.parse(input),
    concurrency,
    browserConcurrency,
    dnsServer,
    proxy: await proxiesOf(input),
    browserPath: [Actor.config.get('defaultBrowserPath') ?? ''].find(isProgram),
  };
  const machine = machineOfRun(Actor.isAtHome() ? Actor.getEnv().memoryMbytes : null);
  return engineOnDemand(options, { log, machine, onNotice: (notice) => log.warning(inActorTerms(notice)) });
}

/** How this run searches by itself. A named store outlives the run, so later runs remember its sites. */
export async function ownCrawl(input: Input, log: Log): Promise<{ searcher: Searcher; memory?: SiteMemory }> {
  const store =
    input.memoryStore === undefined ? undefined : await Actor.openKeyValueStore(input.memoryStore);
  return {
    searcher: await ownEngine(input, log),
    memory: store && new SiteMemory(store, memoryOptionsSchema.parse(input)),
  };
}
