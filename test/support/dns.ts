import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { type Answer, decode, encode, RECURSION_AVAILABLE } from 'dns-packet';

/** A name's records. A name that is not listed does not exist. */
export type Zone = Record<string, { A?: string; MX?: string } | 'servfail' | 'silent'>;

const SERVFAIL = 2;
const NXDOMAIN = 3;

/** A DNS server on loopback. */
export async function startDns(zone: Zone) {
  const socket = createSocket('udp4');
  const queries: string[] = [];
  socket.on('message', (message, sender) => {
    const { id, questions = [] } = decode(message);
    const { name, type } = questions[0]!;
    queries.push(`${type} ${name}`);
    const entry = zone[name.toLowerCase()];
    if (entry === 'silent') return;
    const answers: Answer[] = [];
    if (typeof entry === 'object' && type === 'A' && entry.A) answers.push({ type, name, data: entry.A });
    if (typeof entry === 'object' && type === 'MX' && entry.MX)
      answers.push({ type, name, data: { exchange: entry.MX } });
    const code = entry === 'servfail' ? SERVFAIL : entry ? 0 : NXDOMAIN;
    socket.send(
      encode({ type: 'response', id, flags: RECURSION_AVAILABLE | code, questions, answers }),
      sender.port,
      sender.address,
    );
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { address: `127.0.0.1:${socket.address().port}`, queries, close: () => socket.close() };
}
