import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { type Answer, decode, encode, RECURSION_AVAILABLE } from 'dns-packet';

/** A name's records. `*` takes the rest; otherwise a name that is not listed does not exist. */
export type Zone = Record<
  string,
  { A?: string; MX?: string; ttl?: number } | 'servfail' | 'refused' | 'silent'
>;

const ERRORS = { servfail: 2, refused: 5 };
const NXDOMAIN = 3;

/** A DNS server on loopback. What `interfere` gives takes the place of a name's entry. */
export async function startDns(zone: Zone, interfere: () => Zone[string] | undefined = () => undefined) {
  const socket = createSocket('udp4');
  const queries: string[] = [];
  socket.on('message', (message, sender) => {
    const { id, questions = [] } = decode(message);
    const { name, type } = questions[0]!;
    queries.push(`${type} ${name}`);
    const entry = interfere() ?? zone[name.toLowerCase()] ?? zone['*'];
    if (entry === 'silent') return;
    const answers: Answer[] = [];
    if (typeof entry === 'object' && type === 'A' && entry.A)
      answers.push({ type, name, data: entry.A, ttl: entry.ttl });
    if (typeof entry === 'object' && type === 'MX' && entry.MX)
      answers.push({ type, name, data: { exchange: entry.MX } });
    const code = typeof entry === 'string' ? ERRORS[entry] : entry ? 0 : NXDOMAIN;
    socket.send(
      encode({ type: 'response', id, flags: RECURSION_AVAILABLE | code, questions, answers }),
      sender.port,
      sender.address,
    );
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { address: `127.0.0.1:${socket.address().port}`, queries, close: () => socket.close() };
}
