import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import type { Socket } from 'node:net';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { SocksProxyAgent } from 'socks-proxy-agent';
import { CookieJar } from 'tough-cookie';
import type { CrawlTools } from '../crawl-tools.js';

const MOST_COOKIES_PER_ANSWER = 30;
const SOCKS_TIMEOUT_MS = 30_000;

/** A tunnel that is hung up while no request owns it has no listener for its error, which would end the process. */
class TunnelAgent extends HttpsProxyAgent<string> {
  override async connect(...args: Parameters<HttpsProxyAgent<string>['connect']>): Promise<Socket> {
    return (await super.connect(...args)).on('error', () => undefined);
  }
}

/** One site's cookies and its one open connection. Its pages share them, and no other site does. */
export class SiteSession {
  proxy: string | undefined;
  private jar?: CookieJar;
  private line?: { origin: string; agent: HttpAgent; hangUp: AbortController };

  constructor(
    readonly siteUrl: string,
    private readonly tools: Pick<CrawlTools, 'lookup' | 'proxies'>,
  ) {
    this.proxy = tools.proxies.next();
  }

  agentFor({ origin, protocol }: URL): HttpAgent {
    if (this.line?.origin !== origin) {
      this.disconnect();
      const hangUp = new AbortController();
      // The proxy agents would otherwise work the protocol out from a stack trace.
      const agent = Object.assign(this.createAgent(protocol === 'https:', hangUp.signal), { protocol });
      this.line = { origin, hangUp, agent };
    }
    return this.line.agent;
  }

  cookiesFor(url: string): string | undefined {
    return this.jar?.getCookieStringSync(url) || undefined;
  }

  keepCookies(url: string, cookies: readonly string[] = []): void {
    for (const cookie of cookies.slice(0, MOST_COOKIES_PER_ANSWER)) {
      this.jar ??= new CookieJar(undefined, { looseMode: true });
      this.jar.setCookieSync(cookie, url, { ignoreError: true });
    }
  }

  changeProxy(): void {
    if (this.proxy) this.tools.proxies.noteFailure(this.proxy);
    this.disconnect();
    this.proxy = this.tools.proxies.next();
  }

  /** Closes the connection, also one that is still being made. The next request opens another. */
  disconnect(): void {
    if (!this.line) return;
    const { agent, hangUp } = this.line;
    // An agent does not know the socket on which a proxy has yet to answer.
    const mayBeConnecting = this.proxy !== undefined && Object.keys(agent.freeSockets).length === 0;
    agent.destroy();
    if (mayBeConnecting) hangUp.abort(null);
    this.line = undefined;
  }

  private createAgent(isSecure: boolean, signal: AbortSignal): HttpAgent {
    const options = { keepAlive: true };
    if (this.proxy?.startsWith('socks'))
      return new SocksProxyAgent(this.proxy, { ...options, timeout: SOCKS_TIMEOUT_MS });
    if (this.proxy) return new (isSecure ? TunnelAgent : HttpProxyAgent)(this.proxy, { ...options, signal });
    return new (isSecure ? HttpsAgent : HttpAgent)({ ...options, lookup: this.tools.lookup });
  }
}
