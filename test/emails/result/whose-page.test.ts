import { describe, expect, it } from 'vitest';
import { searchPages } from '../../support/paper-web.js';
import { link, mailto } from '../../support/web.js';

const titled = (title: string, body = '', head = '') => `<title>${title}</title>${head}<body>${body}</body>`;
const keyOf = (url: string) => url.replace(/^www\./, '');

/** A platform whose contact page has its own address, and one business's page on it. */
function platform(url: string, title: string, brand: string, { body = '', head = '' } = {}) {
  const host = keyOf(url).split('/')[0]!;
  const footer = `<footer>${link('/contact', 'Contact')} © 2025 ${brand}</footer>`;
  const desk = `help@${host.replace(/^(order|book)\./, '')}`;
  return searchPages(url, {
    [`${host}/`]: titled(brand, footer),
    [`${host}/contact`]: titled(`Contact – ${brand}`, mailto(desk)),
    [keyOf(url)]: titled(title, body + footer, head),
  });
}

describe("a business's page on a site that is on no list", () => {
  it.each([
    ['tavolino.it/r/osteria-del-gufo', 'Osteria del Gufo - Tavolino', 'Tavolino', 'Osteria Del Gufo S.r.l.'],
    ['www.termino.de/s/83321', 'Termino: Friseur Köhlmann', 'Termino GmbH', 'Friseur Koehlmann'],
    ['book.slotwise.io/x7k2', 'Book with Marlpit Barbers on Slotwise', 'Slotwise', 'Marlpit Barbers'],
    ['order.quickplate.com/marlpit', 'Order online | Marlpit Diner', 'Hungry Corp', 'The Marlpit Diner'],
    ['gildehaus.nl/lid.php?id=512', 'Bakkerij Veldhoen', 'Gildehaus', 'Bakkerij Veldhoen B.V.'],
    ['tabenavi.jp/shop/A1304/13001', '鮨まるぴ | 食べナビ', '食べナビ', '鮨まるぴ'],
    ['spravka-goroda.ru/org/771', 'Пекарня Ромашка — Справка', 'Справка', 'Пекарня «Ромашка»'],
    ['dentalguide.com/marlpit-dental', 'Marlpit Dental | Dental Guide', 'Dental Guide', 'Marlpit Dental'],
    ['farmacia.es/f/olmedilla', 'Farmacia Olmedilla', 'Farmacia.es', 'Farmacia Olmedilla'],
    ['ashcombe.org/traders/bakery-12', 'Ashcombe Bakery | Ashcombe', 'Ashcombe', 'Ashcombe Bakery'],
    ['handmadely.com/shop/jbl', 'JB Leather | Handmadely', 'Handmadely', 'JB Leather'],
    ['toothmap.com/marlpit-dentists', 'Marlpit Dentists | Toothmap', 'Toothmap', 'Marlpit Dentists'],
    ['quickplate.com/order?store=marlpit', 'Marlpit | Quickplate', 'Quickplate', 'Marlpit'],
    ['app.slotwise.io/s/12', 'Marlpit | Slotwise', 'Slotwise', 'Marlpit'],
    ['fixmate.co.uk/a1-cars', 'A1 Cars | Fixmate', 'Fixmate', 'A1 Cars Ltd'],
  ])("does not get the site's address: %s", async (url, title, brand, name) => {
    const { answerFor } = await platform(url, title, brand);
    expect(answerFor({ name, city: 'Ashcombe' })).toMatchObject({
      emails: [],
      reason: 'third_party_only',
      otherEmails: [expect.stringMatching(/^help@/)],
      warnings: ['page_on_shared_site'],
    });
  });

  it('takes a numbered page about the business for one of many, though the site gives no name', async () => {
    const { emailsFor } = await searchPages('tavolino.it/r/88123', {
      'tavolino.it/r/88123': titled('Osteria del Gufo', `<footer>${mailto('help@tavolino.it')}</footer>`),
    });
    expect(emailsFor({ name: 'Osteria del Gufo' })).toEqual([]);
  });

  it("gives the site's address to the row that names the site, from the same record", async () => {
    const { emailsFor } = await platform('tavolino.it/r/gufo', 'Osteria del Gufo - Tavolino', 'Tavolino');
    expect([emailsFor({ name: 'Tavolino' }), emailsFor({ name: 'Osteria del Gufo' })]).toEqual([
      ['help@tavolino.it'],
      [],
    ]);
  });

  it.each([
    ['its words', { body: link('/claim', 'Claim this business') }],
    [
      'its structured data',
      {
        head: '<script type="application/ld+json">{"@type":"Bakery","name":"Marlpit","address":"1 Quay"}</script>',
      },
    ],
  ])('is known without a name by %s', async (_, parts) => {
    const { emailsFor } = await platform('findnear.com/x/marlpit', 'Marlpit | Findnear', 'Findnear', parts);
    expect(emailsFor()).toEqual([]);
  });

  it.each(['bea.lund@gmail.com', 'info@oltgroup.com', 'marlpit@findnear.com'])(
    'keeps its own %s',
    async (own) => {
      const body = `${mailto(own)}<div class="site-footer">${mailto('findnear.team@gmail.com')}${mailto('info@findnear.com')}</div>`;
      const { emailsFor } = await platform('findnear.com/x/marlpit', 'Marlpit | Findnear', 'Findnear', {
        body,
      });
      expect(emailsFor({ name: 'Marlpit' })).toEqual([own]);
    },
  );

  it("reads its own subpages though the footer has an address, and leaves the site's profiles out", async () => {
    const footer = `<footer>${mailto('info@findnear.com')}${link('https://instagram.com/findnear')}</footer>`;
    const { answerFor } = await searchPages('findnear.com/marlpit', {
      'findnear.com/marlpit': titled(
        'Marlpit | Findnear',
        link('/contact') + link('/marlpit/about') + footer,
      ),
      'findnear.com/marlpit/about': titled('About Marlpit | Findnear', mailto('bea.lund@gmail.com') + footer),
    });
    expect(answerFor({ name: 'Marlpit' })).toMatchObject({
      emails: [{ email: 'bea.lund@gmail.com' }],
      socials: [],
    });
  });

  it("leaves out the footer's address on a customer's subdomain", async () => {
    const { emailsFor } = await searchPages('marlpit.menuvane.com', {
      'marlpit.menuvane.com/': titled(
        'Marlpit | Menuvane',
        `<footer>${mailto('support@menuvane.com')}</footer>`,
      ),
    });
    expect(emailsFor({ name: 'Marlpit Diner' })).toEqual([]);
  });
});

describe("a site's own inner page", () => {
  it.each([
    ['marlpit.com/members/bea-lund', 'Bea Lund', 'Marlpit', 'Marlpit Physio'],
    ['marlpit.com/providers/dr-bea-lund', 'Dr Bea Lund | Marlpit', 'Marlpit', 'Dr Bea Lund - Marlpit Clinic'],
    ['the-marlpit-group.com/staff-directory/bea-lund', 'Bea Lund', 'TMG', 'Marlpit Aesthetics'],
    ['marlpitcoffee.com/cafes/marlpit-soho', 'Marlpit Soho', 'Marlpit Coffee Roasters', 'Marlpit Soho'],
    [
      'fixmydrain.com/marlpit-plumbing-austin',
      'Plumber in Austin',
      'Marlpit Plumbing',
      'Marlpit Plumbing LLC',
    ],
    ['bestbread.com/sourdough', 'Sourdough - Marlpit Bakery', 'Marlpit Bakery', 'Marlpit Bakery'],
    ['bestbread.com/en/menu', 'Marlpit Bakery', 'BB Foods Ltd', 'Marlpit Bakery'],
    ['mvc.org/clinics/north-1', 'Marlpit Veterinary Centre North', 'MVC', 'Marlpit Veterinary Centre'],
    ['marlpit.com/emergency-plumbing', 'Emergency Plumbing | Marlpit', 'Marlpit', 'Lund & Sons Ltd'],
    ['marlpit.com/emergency-plumbing', 'Emergency Plumbing | Marlpit', 'Marlpit', undefined],
  ])("gets the site's address: %s", async (url, title, brand, name) => {
    const { answerFor } = await platform(url, title, brand);
    expect(answerFor({ name })).toMatchObject({ status: 'found', warnings: [] });
  });
});

describe('a listed page that is gone', () => {
  const root = titled('Findnear', mailto('info@findnear.com'));

  it.each([
    ['is missing', 'findnear.com/leeds/marlpit-bakery', {}],
    ['has only a number', 'findnear.com/e/88123', {}],
    ['leads to the root', 'findnear.com/leeds/marlpit', { 'findnear.com/leeds/marlpit': '->/' }],
  ])("gives no directory's address when it %s", async (_, url, pages) => {
    const { answerFor, emailsFor } = await searchPages(url, { 'findnear.com/': root, ...pages });
    expect(answerFor({ name: 'Marlpit Bakery' })).toMatchObject({ emails: [], reason: 'profile_gone' });
    expect(emailsFor({ name: 'Findnear' })).toEqual(['info@findnear.com']);
  });

  it('gives none without a name, where the root is plainly a directory', async () => {
    const pages = { 'findnear.com/': root + link('/new', 'Add your business') };
    expect((await searchPages('findnear.com/leeds/marlpit', pages)).emailsFor()).toEqual([]);
  });

  it.each([
    ['tinyurl.com/marlpit', {}],
    ['qk.gy/a7Bc', { 'qk.gy/a7Bc': '->/' }],
  ])("gives no shortener's address: %s", async (url, pages) => {
    const host = url.split('/')[0];
    const { answerFor } = await searchPages(url, { [`${host}/`]: mailto(`info@${host}`), ...pages });
    expect(answerFor().status).toBe('website_error');
  });

  it('takes a live short link for no change of owner', async () => {
    const pages = { 'bit.ly/3xYz': '->https://marlpit.com/', 'marlpit.com/': mailto('info@marlpit.com') };
    const answer = (await searchPages('bit.ly/3xYz', pages)).answerFor();
    expect(answer).toMatchObject({ emails: [{ confidence: 'high' }], warnings: [] });
  });
});

describe('a page that links to the business’s own site', () => {
  const own = { 'oltbakes.com/': link('/kontakt'), 'oltbakes.com/kontakt': mailto('info@oltbakes.com') };
  const noise = link('https://tixhall.com/', 'Tickets') + link('https://instagram.com/olt', 'Instagram');
  const wrapped = `/out?url=${encodeURIComponent('https://oltbakes.com/')}`;

  it.each([
    ['linktr.ee/bea', link('https://oltbakes.com/', '🌐 Unsere Webseite')],
    ['linktr.ee/olt.bakes', link('https://oltbakes.com/', 'Order a cake')],
    ['linktr.ee/bea', link('https://oltbakes.com/', 'oltbakes.com')],
    ['tapfolio.app/bea', link('https://oltbakes.com/', 'Visita il nostro sito')],
    ['tapfolio.app/bea', link('https://oltbakes.com/', '公式サイト')],
    ['bea.carrd.co/', link('https://oltbakes.com/', 'Website')],
    [
      'tapfolio.app/oltbakes',
      `${link(wrapped, 'Cakes')}<footer>${link('/contact')}${mailto('hi@tapfolio.app')}</footer>`,
    ],
  ])('is followed: %s %s', async (url, body) => {
    const { answerFor, requested } = await searchPages(url, { [url]: titled('Links', noise + body), ...own });
    expect(answerFor()).toMatchObject({
      emails: [{ email: 'info@oltbakes.com' }],
      warnings: ['led_to_own_site'],
    });
    expect(requested).toEqual([url, ...Object.keys(own)]);
  });

  it.each([
    ['has an address itself', link('https://oltbakes.com/', 'Website') + mailto('bea.lund@gmail.com')],
    [
      'lists several sites',
      link('https://oltbakes.com/', 'Website') + link('https://quarrendon.com/', 'Website'),
    ],
    ['has the link in its footer', `<footer>${link('https://oltbakes.com/', 'oltbakes.com')}</footer>`],
    ['credits its maker', link('https://oltbakes.com/', 'Website by Olt')],
  ])('is not followed when it %s', async (_, body) => {
    const { requested } = await searchPages('linktr.ee/bea', { 'linktr.ee/bea': noise + body, ...own });
    expect(requested).toEqual(['linktr.ee/bea']);
  });
});
