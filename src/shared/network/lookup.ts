import type { LookupAddress } from 'node:dns';
import { lookup as askSystem, Resolver } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { errorCode } from '../error-code.js';
import { missedDnsServers } from '../system-dns.js';
import { isPrivateHost, isPrivateIp } from './private-address.js';

export const PRIVATE_ADDRESS_CODE = 'EPRIVATEADDRESS';

export interface LookupOptions {
  allowPrivate: boolean;
  /** `IP` or `IP:port`. The machine's own servers by default. */
  dnsServer?: string;
}

export function createResolver(dnsServer?: string, patience = { timeout: 2500, tries: 2 }): Resolver {
  const resolver = new Resolver(patience);
  const servers = dnsServer ? [dnsServer] : missedDnsServers(resolver.getServers());
  if (servers.length > 0) resolver.setServers(servers);
  return resolver;
}

/** An address, with the seconds for which DNS says that it holds. */
export type Address = LookupAddress & { ttl?: number };
export type Addresses = [Address, ...Address[]];

async function askDns(resolver: Resolver, hostname: string): Promise<Address[]> {
  try {
    return (await resolver.resolve4(hostname, { ttl: true })).map((found) => ({ ...found, family: 4 }));
  } catch (error) {
    if (errorCode(error) !== 'ENODATA') throw error;
    return (await resolver.resolve6(hostname, { ttl: true })).map((found) => ({ ...found, family: 6 }));
  }
}

/**
 * Queries DNS itself: the system's resolver runs on Node's small thread pool, where a few slow names
 * hold up all others. The system is asked only what it can answer at once, and may know better.
 */
export async function addressesOf(
  hostname: string,
  resolver: Resolver,
  { allowPrivate, dnsServer }: LookupOptions,
): Promise<Addresses> {
  const systemMayKnow = (code: string): boolean =>
    !dnsServer && (code === 'ECONNREFUSED' || (allowPrivate && code === 'ENOTFOUND'));
  const [first, ...more] = isPrivateHost(hostname)
    ? await askSystem(hostname, { all: true })
    : await askDns(resolver, hostname).catch((error: unknown) => {
        if (systemMayKnow(errorCode(error))) return askSystem(hostname, { all: true });
        throw error;
      });
  if (!first) throw Object.assign(new Error(`${hostname} has no address`), { code: 'ENODATA' });
  return [first, ...more];
}

/** A `lookup` for sockets, so that the addresses that were checked are the ones connected to. */
export function lookupBy(resolve: (hostname: string) => Promise<Addresses>): LookupFunction {
  return (hostname, { all }, callback) => {
    resolve(hostname).then(
      (addresses) =>
        all ? callback(null, addresses) : callback(null, addresses[0].address, addresses[0].family),
      (error: Error) => callback(error, []),
    );
  };
}

/** A `lookup` that refuses private addresses. */
export function createLookup(resolver: Resolver, options: LookupOptions): LookupFunction {
  return lookupBy(async (hostname) => {
    const addresses = await addressesOf(hostname, resolver, options);
    if (!options.allowPrivate && addresses.some(({ address }) => isPrivateIp(address)))
      throw Object.assign(new Error(`${hostname} has a private address`), { code: PRIVATE_ADDRESS_CODE });
    return addresses;
  });
}
