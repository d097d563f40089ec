import { TLSSocket } from 'node:tls';
import { CookieJar } from 'tough-cookie';
import { type Client, clientOn, speaksHttp2 } from './client.js';
import { Connection, isRelayed, type Way } from './connection.js';

const MOST_COOKIES_PER_ANSWER = 30;

export interface OpenLine {
  client: Client;
  isHttp2: boolean;
  /** What is wrong with the certificate, in OpenSSL's or Node's code. */
  certificateFault?: string;
}

/** One site's cookies and its one open connection. Its pages share them, and no other site does. */
export class SiteSession {
  /** Set once the site has garbled HTTP/2. A browser falls back too. */
  avoidsHttp2 = false;
  /** The status with which the proxy has refused a tunnel to the site. Over plain HTTP it means the same. */
  tunnelRefusal?: number;
  private jar?: CookieJar;
  private current?: { origin: string; connection: Connection; line?: OpenLine };

  async connect(url: URL, way: Way): Promise<OpenLine> {
    if (this.current?.origin === url.origin && this.current.line?.client.isOpen()) return this.current.line;
    this.disconnect();
    const current: NonNullable<typeof this.current> = { origin: url.origin, connection: new Connection() };
    this.current = current;
    const socket = await current.connection.open(
      url,
      way,
      this.avoidsHttp2 ? ['http/1.1'] : ['h2', 'http/1.1'],
    );
    const isDistrusted = socket instanceof TLSSocket && url.protocol === 'https:' && !socket.authorized;
    current.line = {
      isHttp2: speaksHttp2(socket),
      certificateFault: isDistrusted ? String(socket.authorizationError) : undefined,
      client: clientOn(socket, url.origin, isRelayed(url, way) ? way.proxy : undefined),
    };
    return current.line;
  }

  /** The next request opens another connection. */
  disconnect(): void {
    this.current?.connection.close();
    this.current = undefined;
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
}
