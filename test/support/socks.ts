import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import type { Web } from './web.js';

/** A SOCKS5 proxy on loopback that takes host names only, and leads nowhere but into the invented web. */
export async function startSocks(web: Web) {
  const server = createServer(async (client) => {
    const upstream = connect(Number(new URL(web.proxyUrl).port), '127.0.0.1');
    try {
      for (const socket of [client, upstream])
        socket.on('error', () => undefined).on('close', () => (client.end(), upstream.end()));
      await once(client, 'data');
      client.write(Buffer.of(5, 0));
      const [request] = (await once(client, 'data')) as [Buffer];
      if (request.readUInt16BE(request.length - 2) === 443) {
        upstream.write(`CONNECT ${request.subarray(5, -2).toString()}:443 HTTP/1.1\r\n\r\n`);
        const [answer] = await once(upstream, 'data');
        if (!String(answer).includes(' 200 '))
          return void client.end(Buffer.of(5, 4, 0, 1, 0, 0, 0, 0, 0, 0));
      }
      client.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
      client.pipe(upstream).pipe(client);
    } catch {
      client.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}
