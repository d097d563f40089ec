import type { Resolver } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import type { GuardRules } from '../../shared/browser/guard-proxy.js';
import { createLookup, createResolver } from '../../shared/network/lookup.js';
import { isPrivateHost } from '../../shared/network/private-address.js';
import type { TxtLookup } from '../policy/signatures.js';

export interface NetworkOptions {
  /** Certificates in PEM to trust beside the usual ones. */
  ca?: string;
  dnsServer?: string;
  /** Exact `host:port` pairs that links may reach although they are private. */
  allowHosts?: readonly string[];
}

const MOST_CACHED_NAMES = 5000;

const bare = (hostname: string): string => hostname.toLowerCase().replace(/^\[|\]$/g, '');

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
}

/** Where links from mail may lead. Both the HTTP client and the browser's proxy go by these rules. */
export class Network implements GuardRules {
  readonly lookup: LookupFunction;
  /** For every TLS connection. Checks are switched on by name, so that no environment variable turns them off. */
  readonly tls: { secureContext?: SecureContext; rejectUnauthorized: true };
  private readonly resolver: Resolver;
  private readonly allowedPorts = new Map<string, number[]>();

  constructor({ ca, dnsServer, allowHosts = [] }: NetworkOptions = {}) {
    // Made once: a `ca` option would have each connection parse all the roots, and hold a megabyte.
    const secureContext = ca ? createSecureContext({ ca: [...rootCertificates, ca] }) : undefined;
    this.tls = { rejectUnauthorized: true, ...(secureContext && { secureContext }) };
    this.resolver = createResolver(dnsServer);
    for (const pair of allowHosts) {
      const colon = pair.lastIndexOf(':');
      const host = bare(pair.slice(0, colon));
      this.allowedPorts.set(host, [...(this.allowedPorts.get(host) ?? []), Number(pair.slice(colon + 1))]);
    }
    const guarded = createLookup(this.resolver, { allowPrivate: false, dnsServer });
    const open = createLookup(this.resolver, { allowPrivate: true, dnsServer });
    this.lookup = (hostname, ...rest) =>
      (this.allowedPorts.has(bare(hostname)) ? open : guarded)(hostname, ...rest);
  }

  /** A look-up does not know the port, so an allowed host is closed on all its other ports here. */
  refuses(hostname: string, port: number): boolean {
    const ports = this.allowedPorts.get(bare(hostname));
    return ports ? !ports.includes(port) : isPrivateHost(hostname);
  }

  /** A TXT look-up that remembers its answers, and its failures, for one scan. */
  txtLookup(): TxtLookup {
    const answers = new Map<string, Promise<string[][]>>();
    return (name) => {
      if (answers.size >= MOST_CACHED_NAMES) answers.clear();
      const answer = answers.get(name) ?? this.resolver.resolveTxt(name);
      answers.set(name, answer);
      return answer;
    };
  }
}
