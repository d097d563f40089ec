import type { lookup as dnsLookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { type ConnectionStats, RequestError, Server } from 'proxy-chain';

export interface GuardRules {
  refuses(hostname: string, port: number): boolean;
  /** Resolves names for direct connections, and refuses private addresses. */
  lookup: LookupFunction;
  /** The user's proxy for a host. It resolves the name itself. */
  upstreamFor?(hostname: string): string | undefined;
  /** The user's proxy has not taken a connection for a host, or has refused it. */
  onUpstreamFailure?(proxyUrl: string): void;
}

/** The status with which the guard refuses a plain HTTP request. */
export const GUARD_REFUSAL_STATUS = 598;

/**
 * A browser's only way out, on loopback. Request interception misses redirects, WebSockets and workers;
 * a proxy sees them all. Launch with `PROXY_ONLY_CHROMIUM_FLAGS`.
 */
export class GuardProxy {
  private constructor(private readonly server: Server) {}

  static async start(rules: GuardRules): Promise<GuardProxy> {
    const upstreams = new Map<number, string>();
    const server = new Server({
      host: '127.0.0.1',
      port: 0,
      prepareRequestFunction: ({ connectionId, hostname, port }) => {
        if (rules.refuses(hostname, port))
          throw new RequestError('Refused by leadsieve', GUARD_REFUSAL_STATUS);
        const upstreamProxyUrl = rules.upstreamFor?.(hostname);
        if (upstreamProxyUrl) upstreams.set(connectionId, upstreamProxyUrl);
        return upstreamProxyUrl ? { upstreamProxyUrl } : { dnsLookup: rules.lookup as typeof dnsLookup };
      },
    });
    const endConnection = (id: number, hasFailed: boolean): void => {
      const upstream = upstreams.get(id);
      if (upstreams.delete(id) && upstream && hasFailed) rules.onUpstreamFailure?.(upstream);
    };
    server.on('tunnelConnectFailed', ({ proxyChainId }: { proxyChainId: number }) =>
      endConnection(proxyChainId, true),
    );
    server.on(
      'connectionClosed',
      ({ connectionId, stats }: { connectionId: number; stats?: ConnectionStats }) =>
        endConnection(connectionId, !stats?.trgRxBytes),
    );
    await server.listen();
    return new GuardProxy(server);
  }

  get url(): string {
    return `http://127.0.0.1:${this.server.port}`;
  }

  async close(): Promise<void> {
    await this.server.close(true);
  }
}
