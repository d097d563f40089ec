// Serves the invented sites over HTTPS, behind a proxy on loopback that forwards nothing. Prints its URL.
// Given a folder of saved sites, it serves those too.
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { selfSignedPem } from './certificate.js';
import { savedFile, savedHost, savedHosts } from './saved-sites.js';
import { delayOf, footerOf, isLive, PAGE_END, PAGE_START, parseHost } from './sites.js';
import { THEME_FILES } from './theme.js';

const [savedFolder] = process.argv.slice(2);
const saved = savedFolder ? savedHosts(savedFolder) : [];

function send(response, file) {
  response.writeHead(file ? 200 : 404, { 'content-type': file?.type ?? 'text/html' }).end(file?.body);
}

function answer({ headers: { host }, url }, response) {
  const folder = savedHost(saved, host);
  if (folder) return send(response, savedFile(join(savedFolder, folder), new URL(url, 'https://any')));
  const { health, index } = parseHost(host);
  if (health === 'hanging') return;
  if (!isLive(health)) return void response.writeHead(502).end();
  const path = new URL(url, 'https://any').pathname;
  if (THEME_FILES.has(path)) return send(response, THEME_FILES.get(path));
  setTimeout(
    () => {
      if (path === '/mailbox') return response.end('office');
      if (!['/', '/about', '/contact'].includes(path)) return response.writeHead(404).end();
      const end = footerOf(host, path) + PAGE_END;
      response.writeHead(200, {
        'content-type': 'text/html; charset=utf-8',
        'content-length': PAGE_START.length + end.length,
      });
      response.cork();
      response.write(PAGE_START);
      response.end(end);
    },
    health === 'instant' ? 0 : delayOf(index),
  );
}

const secure = createSecureServer({ key: selfSignedPem, cert: selfSignedPem }, answer);
const proxy = createServer(answer).on('connect', ({ url }, socket) => {
  const host = url.replace(/:\d+$/, '');
  const health = savedHost(saved, host) ? 'live' : parseHost(host).health;
  socket.on('error', () => undefined);
  if (health === 'hanging') return void socket.resume().on('end', () => socket.destroy());
  if (!isLive(health)) return void socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
  socket.write('HTTP/1.1 200 OK\r\n\r\n');
  secure.emit('connection', socket);
});
proxy.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () =>
  console.log(`http://127.0.0.1:${proxy.address().port}`),
);
process.stdin.on('end', () => process.exit()).resume();
