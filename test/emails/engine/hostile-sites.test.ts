import { brotliCompressSync, gzipSync } from 'node:zlib';
import { found, none, testJourneys } from '../../support/journeys.js';
import { type Hit, mailto, page, redirect } from '../../support/web.js';

function pour({ response }: Hit, type: string, start = '') {
  const more = () => {
    while (!response.destroyed && response.write('<p>more</p>'.repeat(6000)));
  };
  response.writeHead(200, { 'content-type': type }).on('drain', more).write(start);
  more();
}

testJourneys(
  {
    'an endless page is cut off, and its start is read': ({ address }) => ({
      routes: { '/': (hit) => pour(hit, 'text/html', mailto(address)) },
      row: { best_email: address, email_warnings: ['bad_certificate', 'page_truncated'] },
    }),
    'the cut never makes a new address': ({ host }) => ({
      routes: { '/': `${'<p>x</p>'.repeat(5 * 2 ** 17).slice(0, -` info@${host}`.length + 1)} info@${host}` },
      row: { emails: [] },
    }),
    'an audio stream is not downloaded': () => ({
      routes: { '/': (hit) => pour(hit, 'audio/mpeg') },
      row: none('website_error', 'not_html'),
    }),
    'a gzip bomb is cut off': ({ address }) => ({
      routes: {
        '/': {
          headers: { 'content-encoding': 'gzip' },
          body: gzipSync(mailto(address) + ' '.repeat(100 * 2 ** 20)),
        },
      },
      row: found(address, 'homepage'),
    }),
    'brotli is read': ({ address }) => ({
      routes: {
        '/': { headers: { 'content-encoding': 'br' }, body: brotliCompressSync(page(mailto(address))) },
      },
      row: found(address, 'homepage'),
    }),
    'a body that is not the gzip it claims is a bad response': () => ({
      routes: { '/': { headers: { 'content-encoding': 'gzip' }, body: page('plain') } },
      row: none('website_error', 'bad_response'),
    }),
    'a dripping body times out, and is tried again': ({ address }) => ({
      routes: {
        '/': ({ response, attempt }) => {
          if (attempt > 1) return page(mailto(address));
          const drip = setInterval(() => response.write(' '), 200);
          response.on('close', () => clearInterval(drip));
        },
      },
      row: found(address, 'homepage'),
      paths: ['/', '/'],
    }),
    'a redirect loop ends': () => ({
      routes: { '/': redirect('/a'), '/a': redirect('/') },
      row: none('website_error', 'redirect_loop'),
    }),
    'a redirect to no URL is a bad response': () => ({
      routes: { '/': redirect('http://') },
      row: none('website_error', 'bad_response'),
    }),
    'a redirect to another scheme is blocked': () => ({
      routes: { '/': redirect('ftp://files-brindlecombe.com/') },
      row: none('blocked_domain', 'unsupported_scheme'),
    }),
    'a redirect to a URL with a broken escape is followed': ({ address }) => ({
      routes: { '/': redirect('/100%-cotton'), '*': page(mailto(address)) },
      row: found(address, 'homepage'),
    }),
    'an answer that is not HTTP is a bad response': () => ({
      routes: { '/': ({ request }) => void request.socket.end('SSH-2.0\r\n\r\n') },
      row: none('website_error', 'bad_response'),
    }),
    'a whole page with too large a stated length is read': ({ address }) => ({
      routes: {
        '/': ({ request }) =>
          void request.socket.end(`HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n${page(mailto(address))}`),
      },
      row: found(address, 'homepage'),
      paths: ['/'],
    }),
    'half a page without an address is an error, not a finding': () => ({
      routes: {
        '/': ({ request }) =>
          void request.socket.end('HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n<html><p>Wel'),
      },
      row: none('website_error', 'connection_reset'),
    }),
    'a server that closes each connection is read': ({ address }) => ({
      routes: { '/': { headers: { connection: 'close' }, body: page(mailto(address)) } },
      row: found(address, 'homepage'),
    }),
    'huge headers are read': ({ address }) => ({
      routes: {
        '/': { headers: { 'content-security-policy': 'a '.repeat(20_000) }, body: page(mailto(address)) },
      },
      row: found(address, 'homepage'),
    }),
    'a megabyte word and deep nesting are read past': ({ address }) => ({
      routes: { '/': page(`${'a'.repeat(2 ** 20)} ${'<div>'.repeat(100_000)}${mailto(address)}`) },
      row: found(address, 'homepage'),
    }),
    'an unknown charset and an odd type are read': ({ address }) => ({
      routes: {
        '/': {
          headers: { 'content-type': 'application/octet-stream; charset=none' },
          body: page(mailto(address)),
        },
      },
      row: found(address, 'homepage'),
    }),
    'a file that calls itself HTML is not a page': () => ({
      routes: { '/': '%PDF-1.7 author@brindlecombe-press.com' },
      row: none('website_error', 'not_html'),
    }),
  },
  ['--no-browser', '--parse-threads', '1'],
);
