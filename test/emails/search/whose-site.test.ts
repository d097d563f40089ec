import { expect } from 'vitest';
import { found, none, testJourneys } from '../../support/journeys.js';
import { link, mailto, page, redirect } from '../../support/web.js';

const contactAt = (domain: string) => page(mailto(`info@${domain}`));

testJourneys(
  {
    "a site on an unknown platform's subdomain does not follow links to the platform": () => ({
      website: 'https://joes-pizza.menuvane.com/',
      routes: {},
      others: {
        'joes-pizza.menuvane.com': { '/': page(link('https://www.menuvane.com/contact', 'Contact')) },
        'www.menuvane.com': { '/contact': contactAt('menuvane.com') },
      },
      row: none('not_found', 'no_address'),
    }),
    "a shop subdomain is part of its business's site": ({ host, address }) => ({
      website: `https://shop.${host}/`,
      routes: { '/contact': contactAt(host) },
      others: { [`shop.${host}`]: { '/': page(link(`https://${host}/contact`, 'Contact')) } },
      row: found(address, 'contact_page'),
    }),
    "a directory's entry does not get the directory's address": ({ host }) => ({
      website: `https://${host}/directory/joes-plumbing`,
      routes: {
        '/directory/joes-plumbing': page(link('/contact') + mailto(`info@${host}`)),
        '/contact': contactAt(host),
      },
      row: none('not_found', 'third_party_only'),
      paths: ['/directory/joes-plumbing'],
    }),
    "a site's own profile page is not taken for a tenant": ({ host, address }) => ({
      routes: {
        '/': redirect('/profile/history'),
        '/profile/history': page(link('/contact')),
        '/contact': contactAt(host),
      },
      row: found(address, 'contact_page'),
    }),
    'a profile that leads to a login page is gone': () => ({
      website: 'https://linktr.ee/brindlecombe',
      routes: {},
      others: { 'linktr.ee': { '/brindlecombe': redirect('/login'), '/login': contactAt('linktr.ee') } },
      row: none('website_error', 'profile_gone'),
    }),
    "a closed shop does not get its builder's address": () => ({
      routes: { '/': redirect('https://www.shopify.com/') },
      others: { 'www.shopify.com': { '/': contactAt('shopify.com') } },
      row: none('website_error', 'profile_gone'),
    }),
    'a redirect to a site of another name is said, and lowers the confidence': () => ({
      routes: { '/': redirect('https://quarrendon.com/') },
      others: { 'quarrendon.com': { '/': contactAt('quarrendon.com') } },
      row: {
        best_email: 'info@quarrendon.com',
        email_confidence: 'medium',
        email_warnings: ['bad_certificate', 'redirected_elsewhere'],
      },
    }),
    "a contact link that ends at a form service does not give the service's address": ({
      host,
      address,
    }) => ({
      routes: {
        '/': page(link('/contact') + link('/impressum')),
        '/contact': redirect('https://formwhittle.io/f/1'),
        '/impressum': contactAt(host),
      },
      others: { 'formwhittle.io': { '/f/1': contactAt('formwhittle.io') } },
      row: { emails: [address], other_emails: ['info@formwhittle.io'] },
    }),
    "a branch gets its own contact page, and no other branch's": ({ host }) => ({
      website: `https://${host}/locations/san-antonio-north`,
      routes: {
        '/locations/san-antonio-north': page(
          ['/contact', '/locations/reno/contact', '/locations/san-antonio-north/contact']
            .map((path) => link(path, 'Contact'))
            .join(''),
        ),
        '*': page(''),
      },
      row: { emails: [] },
      paths: ['/locations/san-antonio-north', '/locations/san-antonio-north/contact', '/contact', '/'],
    }),
    "a suspended account's page gives no address": ({ host }) => ({
      routes: { '/': `<title>Account Suspended</title>${mailto(`webmaster@${host}`)}` },
      row: none('not_found', 'parked'),
    }),
    "a bare domain whose https is the host's error page is read over http": ({ host, address }) => ({
      website: host,
      routes: { '/': ({ url }) => (url.protocol === 'https:' ? 404 : contactAt(host)) },
      row: { best_email: address, email_url: `http://${host}/` },
    }),
    'a choice of languages is passed through': ({ host, address }) => ({
      routes: {
        '/': page(link('/de/', 'DE') + link('/fr/', 'FR')),
        '/de/': page(link('/de/kontakt')),
        '/de/kontakt': contactAt(host),
      },
      row: found(address, 'contact_page'),
    }),
    'a page that is only a window on another site is looked through': () => ({
      routes: {
        '/': page('<iframe src="https://pages.hollinhurst.com/" width="100%" height="100%"></iframe>'),
      },
      others: { 'pages.hollinhurst.com': { '/': page(mailto('hollinhurst.bakery@gmail.com')) } },
      row: found('hollinhurst.bakery@gmail.com', 'homepage'),
    }),
    'a contact page under another ending of the same name is read': ({ host, address }) => ({
      routes: { '/': page(link(`https://${host.replace('.com', '.de')}/kontakt`, 'Kontakt')) },
      others: { [host.replace('.com', '.de')]: { '/kontakt': contactAt(host) } },
      row: found(address, 'contact_page'),
    }),
    'a contact link that redirects to mailto gives its address': ({ address }) => ({
      routes: { '/': page(link('/contact')), '/contact': redirect(`mailto:${address}?subject=Hello`) },
      row: found(address, 'contact_page'),
    }),
    "a refresh does not lose the first page's links": ({ host, address }) => ({
      routes: {
        '/': page(link('/contact'), '<meta http-equiv="refresh" content="10;url=/gallery">'),
        '/gallery': page(''),
        '/contact': contactAt(host),
      },
      row: found(address, 'contact_page'),
    }),
    'a Refresh header is followed': ({ host, address }) => ({
      routes: { '/': { body: page(''), headers: { refresh: '0;URL=/start' } }, '/start': contactAt(host) },
      row: found(address, 'homepage'),
    }),
    'a deep link that is forbidden falls back to the root, with a warning': ({ host, address }) => ({
      website: `https://${host}/old.html`,
      routes: { '/old.html': 403, '/': contactAt(host) },
      row: { best_email: address, email_warnings: expect.arrayContaining(['dead_deep_link']) },
    }),
    'a contact page that loops was not looked at': () => ({
      routes: { '/': page(link('/contact')), '/contact': redirect('/contact') },
      row: none('not_found', 'contact_page_error'),
    }),
  },
  ['--no-browser'],
);
