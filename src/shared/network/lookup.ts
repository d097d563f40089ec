import type { LookupAddress } from 'node:dns';
import { lookup as askSystem, Resolver } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { errorCode } from '../error-code.js';
import { isPrivateHost, isPrivateIp } from './private-address.js';

export const PRIVATE_ADDRESS_CODE = 'EPRIVATEADDRESS';

export interface LookupOptions {
  allowPrivate: boolean;
  /** `IP` or `IP:port`. The machine's own servers by default. */
  dnsServer?: string;
}

export function createResolver(dnsServer?: string): Resolver {
  const resolver = new Resolver({ timeout: 2500, tries: 2 });
  if (dnsServer) resolver.setServers([dnsServer]);
  return resolver;
}

async function askDns(resolver: Resolver, hostname: string): Promise<LookupAddress[]> {
  try {
    return (await resolver.resolve4(hostname)).map((address) => ({ address, family: 4 }));
  } catch (error) {
    if (errorCode(error) !== 'ENODATA') throw error;
    return (await resolver.resolve6(hostname)).map((address) => ({ address, family: 6 }));
  }
}

/**
 * A `lookup` for sockets that refuses private addresses, so the address checked is the one connected to.
 *
 * It queries DNS itself: the system's resolver runs on Node's small thread pool, where a few slow
 * names hold up all others. The system is asked only what it can answer at once, and may know better.
 */
export function createLookup(resolver: Resolver, { allowPrivate, dnsServer }: LookupOptions): LookupFunction {
  const systemMayKnow = (code: string): boolean =>
    !dnsServer && (code === 'ECONNREFUSED' || (allowPrivate && code === 'ENOTFOUND'));

  async function resolve(hostname: string): Promise<LookupAddress[]> {
    const addresses = isPrivateHost(hostname)
      ? await askSystem(hostname, { all: true })
      : await askDns(resolver, hostname).catch((error: unknown) => {
          if (systemMayKnow(errorCode(error))) return askSystem(hostname, { all: true });
          throw error;
        });
    if (!allowPrivate && addresses.some(({ address }) => isPrivateIp(address))) {
      throw Object.assign(new Error(`${hostname} has a private address`), { code: PRIVATE_ADDRESS_CODE });
    }
    return addresses;
  }

  return (hostname, { all }, callback) => {
    resolve(hostname).then(
      (addresses) => {
        const [first] = addresses;
        if (!first) callback(Object.assign(new Error(`${hostname} has no address`), { code: 'ENODATA' }), []);
        else if (all) callback(null, addresses);
        else callback(null, first.address, first.family);
      },
      (error: Error) => callback(error, []),
    );
  };
}
