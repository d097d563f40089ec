// The floor: the same pages fetched with Node's own client and tokenised, and nothing else.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { Agent, get } from 'node:https';
import { text } from 'node:stream/consumers';
import { createSecureContext } from 'node:tls';
import { Parser } from 'htmlparser2';

const [list, out, proxyUrl, concurrency] = process.argv.slice(2);
const sites = readFileSync(list, 'utf8').trim().split('\n').values();
const secureContext = createSecureContext({ ecdhCurve: 'X25519:P-256:P-384' });
const rows = [];

async function search(website) {
  const [, socket] = await once(
    request(proxyUrl, { method: 'CONNECT', path: `${new URL(website).host}:443` }).end(),
    'connect',
  );
  const agent = new Agent({
    socket,
    secureContext,
    keepAlive: true,
    maxSockets: 1,
    rejectUnauthorized: false,
  });
  let address = null;
  const onattribute = (name, value) => {
    if (name === 'href' && value.startsWith('mailto:')) address = Buffer.from(value.slice(7)).toString();
  };
  for (const path of ['', 'contact', 'about']) {
    const [response] = await once(get(website + path, { agent }), 'response');
    new Parser({ onattribute }).end(await text(response));
    if (address) break;
  }
  agent.destroy();
  rows.push(JSON.stringify({ website, best_email: address }));
}

await Promise.all(
  Array.from({ length: Number(concurrency) }, async () => {
    for (const website of sites) await search(website);
  }),
);
writeFileSync(out, rows.join('\n'));
