import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import dnsPacket from 'dns-packet';
import { expect, it, onTestFinished } from 'vitest';
import { Network } from '../../../src/unsubscribe/network/network.js';

// Only the look-up is called: nothing connects to the public address.
it('checks each answer as it hands it to the socket, so a name cannot be rebound', async () => {
  const answers = ['93.184.216.34', '127.0.0.1'];
  const dns = createSocket('udp4').on('message', (bytes, { port, address }) => {
    const query = dnsPacket.decode(bytes);
    const answer = { type: 'A' as const, name: query.questions![0].name, ttl: 0, data: answers.shift()! };
    dns.send(
      dnsPacket.encode({ ...query, type: 'response', answers: [answer], additionals: [] }),
      port,
      address,
    );
  });
  await once(dns.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void dns.close());

  const network = new Network({ dnsServer: `127.0.0.1:${dns.address().port}` });
  const lookUp = () =>
    new Promise((resolve) => network.lookup('rebind.test', {}, (error, ip) => resolve(error?.code ?? ip)));
  expect([await lookUp(), await lookUp()]).toEqual(['93.184.216.34', 'EPRIVATEADDRESS']);
});

it('allows exactly the pairs that it is given', () => {
  const network = new Network({ allowHosts: ['127.0.0.1:8443', '[::1]:8443'] });
  expect([network.refuses('127.0.0.1', 8443), network.refuses('[::1]', 8443)]).toEqual([false, false]);
  expect([network.refuses('127.0.0.1', 8444), network.refuses('127.0.0.2', 8443)]).toEqual([true, true]);
});
