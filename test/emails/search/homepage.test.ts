import { expect } from 'vitest';
import { found, none, testJourneys } from '../../support/journeys.js';
import { link, mailto, page, redirect } from '../../support/web.js';

const times: Record<string, number[]> = {};
const noteTime = (name: string) => (times[name] ??= []).push(Date.now());

testJourneys(
  {
    'an address on the homepage ends the search': ({ host, address }) => ({
      routes: { '/': page(mailto(address) + link('/contact')) },
      row: {
        ...found(address, 'homepage'),
        email_url: `https://${host}/`,
        email_reason: null,
        pages_visited: 1,
      },
      paths: ['/'],
    }),
    'a bad certificate is read past, and named': ({ address }) => ({
      routes: { '/': page(mailto(address)) },
      row: { best_email: address, email_warnings: ['bad_certificate'] },
    }),
    'a bare domain falls back to http': ({ host, address }) => ({
      website: ` ${host.toUpperCase()} `,
      without: 'https',
      routes: { '/': page(mailto(address)) },
      row: { email_url: `http://${host}/`, email_warnings: [] },
    }),
    'a bare domain falls back to www': () => ({
      website: 'only-www-brindlecombe.com',
      routes: {},
      others: { 'www.only-www-brindlecombe.com': { '/': page(mailto('info@only-www-brindlecombe.com')) } },
      row: { email_url: 'https://www.only-www-brindlecombe.com/' },
    }),
    'a host that nothing answers for is an error': () => ({
      website: 'gone-brindlecombe.com',
      routes: {},
      row: none('website_error', 'connection_failed'),
    }),
    'a 404 is not retried, and its page gives no address': ({ address }) => ({
      routes: { '/': { status: 404, body: page(mailto(address)) } },
      row: none('website_error', 'http_404'),
      paths: ['/'],
    }),
    'a 503 is retried twice, after 1 s and 3 s': () => ({
      routes: { '/': () => (noteTime('503'), 503) },
      row: none('website_error', 'http_503'),
      paths: ['/', '/', '/'],
      check: () => {
        const [first, second, third] = times['503']!;
        expect(second! - first!).toBeGreaterThan(950);
        expect(third! - second!).toBeGreaterThan(2950);
      },
    }),
    'a 429 waits for its Retry-After': ({ address }) => ({
      routes: {
        '/': ({ attempt }) => (
          noteTime('429'),
          attempt === 1 ? { status: 429, headers: { 'retry-after': '3' } } : page(mailto(address))
        ),
      },
      row: found(address, 'homepage'),
      check: () => expect(times['429']![1]! - times['429']![0]!).toBeGreaterThan(2950),
    }),
    "a Retry-After beyond the site's time is not waited for": () => ({
      routes: { '/': { status: 429, headers: { 'retry-after': '3600' } } },
      row: none('website_error', 'http_429'),
      paths: ['/'],
    }),
    'a reset connection is retried': ({ address }) => ({
      routes: {
        '/': ({ attempt, request }) =>
          attempt === 1 ? void request.socket.destroy() : page(mailto(address)),
      },
      row: found(address, 'homepage'),
    }),
    'a request that times out is retried': ({ address }) => ({
      routes: { '/': ({ attempt }) => (attempt === 1 ? undefined : page(mailto(address))) },
      row: found(address, 'homepage'),
    }),
    'a redirect to the same URL carries its cookie': ({ address }) => ({
      routes: {
        '/': ({ request }) =>
          request.headers.cookie === 'seen=1'
            ? page(mailto(address))
            : { status: 302, headers: { location: '/', 'set-cookie': 'seen=1' } },
      },
      row: found(address, 'homepage'),
    }),
    'a redirect in raw UTF-8 is followed': ({ address }) => ({
      routes: { '/': redirect(Buffer.from('/über').toString('latin1')), '/%C3%BCber': page(mailto(address)) },
      row: found(address, 'homepage'),
    }),
    'a redirect to a blocked site is not followed': () => ({
      routes: { '/': redirect('https://de-de.facebook.com/brindlecombe') },
      row: none('blocked_domain', 'blocklisted'),
      check: (web) => expect(web.hosts).not.toContain('de-de.facebook.com'),
    }),
    'a redirect to a private address is not followed': () => ({
      routes: { '/': redirect('http://127.0.0.1/admin') },
      row: none('blocked_domain', 'private_address'),
      check: (web) => expect(web.hosts).not.toContain('127.0.0.1'),
    }),
    'a dead deep link falls back to the root': ({ host, address }) => ({
      website: `https://${host}/old/page.php`,
      routes: { '/': page(mailto(address)) },
      row: found(address, 'homepage'),
    }),
    "a dead profile does not fall back to its platform's root": ({ host, address }) => ({
      website: `https://${host}/profile/anna`,
      routes: { '/': page(mailto(address)) },
      row: none('website_error', 'http_404'),
      paths: ['/profile/anna'],
    }),
    'a meta refresh is followed': ({ address }) => ({
      routes: {
        '/': page('', '<meta http-equiv="refresh" content="0; url=/en/">'),
        '/en/': page(mailto(address)),
      },
      row: found(address, 'homepage'),
    }),
    'frames are read': ({ address }) => ({
      routes: {
        '/': '<frameset><frame src="menu.htm"><frame src="main.htm"></frameset>',
        '/main.htm': page(mailto(address)),
      },
      row: found(address, 'homepage'),
    }),
    'a refusal says so when there is no browser to try': () => ({
      routes: { '/': { status: 503, body: '<title>Just a moment...</title>' } },
      row: none('website_error', 'bot_challenge'),
      paths: ['/'],
    }),
    'a placeholder is no website': () => ({ website: 'N/A', routes: {}, row: none('no_website', 'empty') }),
    'another scheme is blocked': ({ host }) => ({
      website: `ftp://${host}/`,
      routes: {},
      row: none('blocked_domain', 'unsupported_scheme'),
      paths: [],
    }),
  },
  ['--no-browser'],
);
