import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import dnsPacket, { type Answer, type Question } from 'dns-packet';

/** The TXT record of a name. It may throw, to play a server that fails. */
export type TxtRecords = (name: string) => string | undefined;

const SERVER_FAILURE = 2;

function answersTo({ type, name }: Question, txtOf: TxtRecords): Answer[] {
  if (type === 'A') return [{ type, name, data: '127.0.0.1' }];
  const record = type === 'TXT' ? txtOf(name.toLowerCase()) : undefined;
  return record ? [{ type: 'TXT', name, data: record.match(/.{1,255}/g) ?? [] }] : [];
}

/** A DNS server on loopback, to which every name leads to 127.0.0.1. */
export async function startDnsServer(txtOf: TxtRecords): Promise<{ address: string; close(): void }> {
  const socket = createSocket('udp4').on('message', (bytes, { port, address }) => {
    const reply = dnsPacket.decode(bytes);
    try {
      reply.answers = reply.questions?.flatMap((question) => answersTo(question, txtOf));
    } catch {
      reply.flags = (reply.flags ?? 0) | SERVER_FAILURE;
    }
    socket.send(dnsPacket.encode({ ...reply, type: 'response', additionals: [] }), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { address: `127.0.0.1:${socket.address().port}`, close: () => socket.close() };
}
