import type { Log } from '@apify/log';
import { Actor } from 'apify';
import {
  crawlOptionsSchema,
  engineOnDemand,
  type Machine,
  memoryOptionsSchema,
  type Searcher,
  searchOptionsSchema,
  SiteMemory,
  thisMachine,
} from '../emails/index.js';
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

/** For an engine in this run's own container. */
export async function engineSetup(input: Input, log: Log): Promise<Parameters<typeof engineOnDemand>> {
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
  return [options, { log, machine, onNotice: (notice): void => log.warning(inActorTerms(notice)) }];
}

/** A named store outlives the run, so later runs remember its sites. */
export async function memoryOf(input: Input): Promise<SiteMemory | undefined> {
  if (input.memoryStore === undefined) return undefined;
  return new SiteMemory(await Actor.openKeyValueStore(input.memoryStore), memoryOptionsSchema.parse(input));
}

/** How this run searches by itself. */
export async function ownCrawl(input: Input, log: Log): Promise<{ searcher: Searcher; memory?: SiteMemory }> {
  return { memory: await memoryOf(input), searcher: engineOnDemand(...(await engineSetup(input, log))) };
}
