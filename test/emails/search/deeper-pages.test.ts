import { describe, expect, it } from 'vitest';
import { searchOptionsSchema } from '../../../src/emails/options.js';
import { stillHolds } from '../../../src/emails/result/validity.js';
import { Gate } from '../../../src/emails/site/gate.js';
import { type Pages, searchPages } from '../../support/paper-web.js';
import { link, mailto } from '../../support/web.js';

const OWN = 'info@olt.com';
const search = (pages: Pages, thorough = false) =>
  searchPages(
    'olt.com',
    Object.fromEntries(Object.entries(pages).map(([path, html]) => [`olt.com${path}`, html])),
    { thorough },
  );
const paths = (count: number, folder = '') => Array.from({ length: count }, (_, n) => `${folder}/room-${n}`);
const linksTo = (list: string[]) => list.map((path) => link(path)).join('');
const sitemap = (...list: string[]) =>
  list.map((path) => `<url><loc>https://www.olt.com${path}</loc></url>`).join('');

describe('level 2', () => {
  it.each([
    'Meet our stylists',
    'Unsere Ärzte',
    'Nos avocats',
    'Zespół',
    'Versand',
    'Returns',
    'Book a table',
    'Randevu',
  ])('knows the page %s', async (label) => {
    const pages = { '/': linksTo(paths(8)) + link('/x/7', label), '/x/7': mailto(OWN) };
    expect((await search(pages)).emailsFor()).toEqual([OWN]);
  });

  it('reads the homepage of a deep link that has no address', async () => {
    const { emailsFor } = await searchPages('olt.com/rooms/attic', {
      'olt.com/rooms/attic': '',
      'olt.com/': mailto(OWN),
    });
    expect(emailsFor()).toEqual([OWN]);
  });

  it('follows a handler that names a page', async () => {
    const pages = {
      '/': `<span onclick="swap(this, '/x/kontakt')">Kontakt</span>`,
      '/x/kontakt': mailto(OWN),
    };
    expect((await search(pages)).emailsFor()).toEqual([OWN]);
  });

  it("gives spare slots to three main pages, and takes no stranger's address there", async () => {
    const { requested, emailsFor } = await search({
      '/': linksTo(['/gallery', '/cart', '/a/b', ...paths(8), '/about']),
      '/room-0': mailto('info@quarrendon.com') + mailto('kit.vane7@gmail.com'),
    });
    expect(requested).toEqual(['/', '/about', ...paths(3)].map((path) => `olt.com${path}`));
    expect(emailsFor()).toEqual([]);
  });

  it('leaves the small print alone once the contact page has shown one address', async () => {
    const pages = {
      '/': linksTo(['/contact', '/terms']),
      '/contact': mailto('bea@quarrendon.com'),
      '/terms': mailto('kit.vane7@gmail.com'),
    };
    expect((await search(pages)).emailsFor()).toEqual(['bea@quarrendon.com']);
  });

  it.each([
    ['#contact', '<script src="/app.js"></script>', ['https://olt.com/#contact']],
    ['#contact', '<script src="/app.js"></script><div id="contact"></div>', []],
  ])('leaves %s to the browser only if it has no target', async (href, html, routes) => {
    const { record, requested } = await search({ '/': link(href, 'Contact') + html });
    expect([record.browserPlan?.links.map(({ url }) => url), requested]).toEqual([
      routes,
      ['olt.com/', 'olt.com/app.js'],
    ]);
  });
});

describe('a thorough search', () => {
  const card = `BEGIN:VCARD\r\nitem1.EMAIL;TYPE=work:info@\r\n olt.com\r\nEND:VCARD`;

  it.each<[string, Pages]>([
    ['two links deep', { '/': link('/about'), '/about': link('/x/bea'), '/x/bea': mailto(OWN) }],
    [
      'in the sitemap',
      { '/': '', '/sitemap.xml': sitemap(...paths(90), '/x/imprint'), '/x/imprint': mailto(OWN) },
    ],
    [
      'in an index of sitemaps',
      {
        '/': '',
        '/wp-sitemap.xml': sitemap('/a.xml', '/b.xml', '/pages.xml'),
        '/pages.xml': sitemap('/x'),
        '/x': mailto(OWN),
      },
    ],
    [
      'in a sitemap that robots.txt names',
      { '/': '', '/robots.txt': 'Sitemap: /map.xml', '/map.xml': sitemap('/x'), '/x': mailto(OWN) },
    ],
    ['in a vCard', { '/': link('/team'), '/team': link('/bea.vcf'), '/bea.vcf': card }],
    ['on a contact page that nothing links to', { '/': '', '/contact.html': mailto(OWN) }],
  ])('finds an address %s', async (_, pages) => {
    expect([(await search(pages)).emailsFor(), (await search(pages, true)).emailsFor()]).toEqual([[], [OWN]]);
  });

  it('goes no deeper than two links', async () => {
    const pages = {
      '/': link('/a/a'),
      '/a/a': link('/b/b'),
      '/b/b': link('/c/contact'),
      '/c/contact': mailto(OWN),
    };
    expect((await search(pages, true)).answerFor().reason).toBe('no_address');
  });

  it('asks for 25 pages at most, dead links included', async () => {
    const pages = {
      '/': linksTo(paths(60)),
      ...Object.fromEntries(
        paths(60)
          .slice(2)
          .map((path) => [path, '']),
      ),
    };
    const { requested } = await search(pages, true);
    expect(requested.filter((url) => !/\.(xml|txt)$/.test(url))).toHaveLength(25);
  });

  it('redoes only the sites that answered and have no address', async () => {
    const options = searchOptionsSchema.parse({ thorough: true });
    const searches = [
      search({ '/': '' }),
      search({ '/': '' }, true),
      search({ '/': mailto(OWN) }),
      search({}),
    ];
    const holds = (await Promise.all(searches)).map(({ record }) =>
      stillHolds(record, options, new Gate(options)),
    );
    expect(holds).toEqual([false, true, true, true]);
  });
});
