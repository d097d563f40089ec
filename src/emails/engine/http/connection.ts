import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import { errorLine } from '../../../shared/error-code.js';
import { type Addresses, lookupBy } from '../../../shared/network/lookup.js';
import { sharedSecureContext } from './tls.js';

/** How a host is reached: through a proxy, which looks its name up, or at addresses that the guard has passed. */
export type Way = { proxy: URL } | { addresses: Addresses };

/** The proxy has failed, or with a `status`, has refused a tunnel. Neither is a word from the site. */
export class ProxyError extends Error {
  constructor(
    cause: unknown,
    readonly status?: number,
  ) {
    super(`The proxy failed: ${errorLine(cause)}`, { cause });
  }
}

const SOCKS_REFUSAL = /rejected connection/;
const BAD_GATEWAY = 502;

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');
const nameOf = (url: URL): string | undefined => (isIP(hostOf(url)) ? undefined : url.hostname);
const isSocks = ({ protocol }: URL): boolean => protocol.startsWith('socks');
const portOf = (url: URL): number =>
  Number(url.port) || (url.protocol === 'https:' ? 443 : isSocks(url) ? 1080 : 80);

/** True where a request is sent to the proxy as it is, so that its answer may be the proxy's own. */
export function isRelayed(url: URL, way: Way): way is { proxy: URL } {
  return 'proxy' in way && url.protocol === 'http:' && !isSocks(way.proxy);
}

export function proxyLogin({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`));
  return { 'Proxy-Authorization': `Basic ${login.toString('base64')}` };
}

async function openTunnel(socket: Socket, url: URL, proxy: URL): Promise<void> {
  const path = `${url.hostname}:${portOf(url)}`;
  const headers = { Host: path, ...proxyLogin(proxy) };
  const tunnel = request({ method: 'CONNECT', path, headers, createConnection: () => socket }).end();
  const [{ statusCode }] = (await once(tunnel, 'connect')) as [IncomingMessage];
  if (statusCode !== 200) throw new ProxyError(`status ${statusCode}`, statusCode);
}

async function openSocksTunnel(socket: Socket, url: URL, proxy: URL): Promise<void> {
  const { SocksClient } = await import('socks');
  const [userId, password] = [proxy.username, proxy.password].map(decodeURIComponent);
  await SocksClient.createConnection({
    command: 'connect',
    existing_socket: socket,
    proxy: { type: 5, host: hostOf(proxy), port: portOf(proxy), userId, password },
    destination: { host: hostOf(url), port: portOf(url) },
  }).catch((error: unknown) => {
    throw new ProxyError(error, SOCKS_REFUSAL.test(errorLine(error)) ? BAD_GATEWAY : undefined);
  });
}

/** One connection to one origin, made step by step so that each fault is known for whose it is. */
export class Connection {
  private readonly sockets: Socket[] = [];
  private isClosed = false;

  /** The socket to send requests on. Over TLS, ALPN has chosen among `protocols`. */
  async open(url: URL, way: Way, protocols: string[]): Promise<Socket> {
    const socket =
      'proxy' in way
        ? await this.throughProxy(url, way.proxy).catch((error: unknown) => {
            throw error instanceof ProxyError ? error : new ProxyError(error);
          })
        : await this.ready(
            connect({
              host: hostOf(url),
              port: portOf(url),
              lookup: lookupBy(() => Promise.resolve(way.addresses)),
            }),
            'connect',
          );
    if (url.protocol !== 'https:') return socket;
    const options = {
      socket,
      host: hostOf(url),
      servername: nameOf(url),
      ALPNProtocols: protocols,
      secureContext: sharedSecureContext(),
      requestOCSP: true,
      // A bad certificate is a warning on the row.
      rejectUnauthorized: false,
    };
    return this.ready(connectSecurely(options), 'secureConnect');
  }

  /** Also ends a connection that is still being made. */
  close(): void {
    this.isClosed = true;
    for (const socket of this.sockets.splice(0).reverse()) socket.destroy();
  }

  private async throughProxy(url: URL, proxy: URL): Promise<Socket> {
    const place = { host: hostOf(proxy), port: portOf(proxy) };
    const socket = await (proxy.protocol === 'https:'
      ? this.ready(connectSecurely({ ...place, servername: nameOf(proxy) }), 'secureConnect')
      : this.ready(connect(place), 'connect'));
    if (isSocks(proxy)) await openSocksTunnel(socket, url, proxy);
    else if (url.protocol === 'https:') await openTunnel(socket, url, proxy);
    return socket;
  }

  private ready(socket: Socket, event: 'connect' | 'secureConnect'): Promise<Socket> {
    this.sockets.push(socket.setNoDelay());
    if (this.isClosed) this.close();
    return new Promise((resolve, reject) => {
      const closed = (): void => reject(new Error('The connection was closed'));
      // The listener for errors stays: one that comes while no request owns the socket would end the process.
      socket.on('error', reject).once('close', closed);
      socket.once(event, () => resolve(socket.off('close', closed)));
    });
  }
}
