import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:tls';
import { type Network, portOf } from '../../network/network.js';

async function verifiedKey(network: Network, url: URL): Promise<string[]> {
  const [host, port] = [url.hostname, portOf(url)];
  if (url.protocol !== 'https:' || network.refuses(host, port)) return [];
  const servername = /^[\d.]+$|:/.test(host) ? undefined : host;
  const socket = connect({ ...network.tls, host, port, servername, lookup: network.lookup });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(3000) });
    const key = socket.getPeerX509Certificate()?.publicKey.export({ type: 'spki', format: 'der' });
    return key ? [createHash('sha256').update(key).digest('base64')] : [];
  } catch {
    // The browser meets the same failure, and reports it.
    return [];
  } finally {
    socket.destroy();
  }
}

/** Chromium has no flag for an extra CA. So Node checks the links' servers against it, and Chromium is given their keys. */
export async function flagsForExtraCa(network: Network, links: readonly string[]): Promise<string[]> {
  if (!network.tls.secureContext) return [];
  const keys = (await Promise.all(links.map((link) => verifiedKey(network, new URL(link))))).flat();
  return keys.length > 0 ? [`--ignore-certificate-errors-spki-list=${keys.join(',')}`] : [];
}
