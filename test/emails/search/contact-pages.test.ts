import { expect } from 'vitest';
import { found, none, testJourneys } from '../../support/journeys.js';
import { link, mailto, page, redirect } from '../../support/web.js';

testJourneys(
  {
    'the contact page comes before the about page, and ends the search': ({ host, address }) => ({
      routes: { '/': page(link('/about') + link('/contact')), '/contact': page(mailto(address)) },
      row: { ...found(address, 'contact_page'), email_url: `https://${host}/contact`, pages_visited: 2 },
      paths: ['/', '/contact'],
    }),
    'five pages are tried at most, legal ones last': () => ({
      routes: {
        '/': page(
          ['/privacy', '/legal', '/team', '/about', '/impressum', '/kontakt', '/contact']
            .map((path) => link(path))
            .join(''),
        ),
        '*': page('Nothing'),
      },
      row: { ...none('not_found', 'no_address'), pages_visited: 6 },
      paths: ['/', '/kontakt', '/contact', '/impressum', '/about', '/team'],
    }),
    'links are followed one level deep': ({ address }) => ({
      routes: {
        '/': page(link('/about')),
        '/about': page(link('/contact')),
        '/contact': page(mailto(address)),
      },
      row: none('not_found', 'no_address'),
      paths: ['/', '/about'],
    }),
    'links resolve against the final URL': ({ address }) => ({
      routes: {
        '/': redirect('/de/'),
        '/de/': page(link('kontakt', 'Kontakt')),
        '/de/kontakt': page(mailto(address)),
      },
      row: found(address, 'contact_page'),
    }),
    'a failing contact page is retried once, and the row says it was not read': () => ({
      routes: { '/': page(link('/contact')), '/contact': 500 },
      row: none('not_found', 'contact_page_error'),
      paths: ['/', '/contact', '/contact'],
    }),
    "a designer's credit does not stop the search": ({ address }) => ({
      routes: {
        '/': page(
          `${link('/contact')}<footer>Website designed by Inkwhistle: hello@inkwhistle-studio.com</footer>`,
        ),
        '/contact': page(mailto(address)),
      },
      row: { emails: [address], other_emails: ['hello@inkwhistle-studio.com'] },
    }),
    "a designer's credit alone is no address": () => ({
      routes: { '/': page('<footer>Website designed by Inkwhistle: hello@inkwhistle-studio.com</footer>') },
      row: none('not_found', 'third_party_only'),
    }),
    "a tenant's search stays under its own path": ({ host, address }) => ({
      website: `https://${host}/~anna/`,
      routes: {
        '/~anna/': page(link('/contact') + link('/~anna/about')),
        '/contact': page(mailto(address)),
        '/~anna/about': page(''),
      },
      row: none('not_found', 'no_address'),
      paths: ['/~anna/', '/~anna/about'],
    }),
    "another site's contact page is not requested": () => ({
      routes: { '/': page(link('https://elsewhere-brindlecombe.com/contact', 'Contact')) },
      row: none('not_found', 'no_address'),
      check: (web) => expect(web.hosts).not.toContain('elsewhere-brindlecombe.com'),
    }),
    'a page with scripts says that it needed the browser': () => ({
      routes: { '/': page('<script src="/app.js"></script>') },
      row: none('not_found', 'browser_disabled'),
    }),
  },
  ['--no-browser'],
);
