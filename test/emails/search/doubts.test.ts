import { describe, expect, it } from 'vitest';
import { searchPages } from '../../support/paper-web.js';
import { link, mailto } from '../../support/web.js';

const OWN = 'info@harrowfen.com';
const FREE = 'kit.vane7@gmail.com';
const to = (text: string, address = FREE) => `<a href="mailto:${address}">${text}</a>`;
const withContactPage = (html: string, contact = mailto(OWN)) =>
  searchPages('harrowfen.com', {
    'harrowfen.com/': `<title>Harrowfen</title>${link('/contact')}${html}`,
    'harrowfen.com/contact': contact,
  });
const inFooter = (html: string) => `<footer><p>© 2025 Harrowfen</p><p>${html}</p></footer>`;

describe('a footer', () => {
  it.each([
    `Site put together by Kit Vane (${FREE})`,
    `Seite von Kit Vane, ${FREE}`,
    `Sivut: ${to('Kit Vane')}`,
    `Hjemmeside laget av ${to('Kit')}`,
    `Stronę zrobił Kit Vane ${FREE}`,
    `Página hecha por<br>${to('Kit Vane')}`,
    `Fotos: Kit Vane – ${FREE}`,
    `Handmade in Leeds by Kit ${FREE}`,
    `Broken link? ${FREE}`,
    `Found a bug on this site? Contact ${to('Kit')}`,
    `Comments about this website to ${FREE}`,
    `Website by Kit Vane | ${FREE}`,
    `Web: Kit Vane, 07700 900123, ${FREE}`,
    `Site by Kit Vane, email ${FREE}`,
    `Kit Vane | ${FREE}`,
    `Built with love · ${FREE}`,
    `Need a website? Email me: ${FREE}`,
    `${FREE} built this site`,
    `制作：ヴェイン ${FREE}`,
    `Сделал Кит Вейн ${FREE}`,
    to('Kit Vane'),
    to('Kit Vane Creative', 'hello@vanecreative.com'),
  ])("gives way to the contact page, with its maker's address: %s", async (credit) => {
    const { answerFor } = await withContactPage(inFooter(credit));
    expect(answerFor()).toMatchObject({ emails: [{ email: OWN }], otherEmails: [expect.any(String)] });
  });

  it.each([
    [FREE, 'low'],
    [`Email: ${FREE}`, 'low'],
    [`Kit Vane, ${FREE}`, 'low'],
    [`Powered by WordPress | ${FREE}`, 'low'],
    [`Web: www.harrowfen.com Email: ${FREE}`, 'low'],
    [`2 Quay Street, York<br>Tel. 01904 555133<br>${FREE}`, 'medium'],
    ['harrowfen@gmail.com', 'medium'],
  ])("keeps a site's only address: %s", async (html, confidence) => {
    const { answerFor } = await withContactPage(inFooter(html), '<p>Call in.</p>');
    expect(answerFor().emails).toMatchObject([{ confidence }]);
  });

  it('keeps an unsigned address behind a better one, and trusts it once the contact page repeats it', async () => {
    expect((await withContactPage(inFooter(FREE))).emailsFor()).toEqual([OWN, FREE]);
    const repeated = await withContactPage(inFooter(`Kit Vane, ${FREE}`), mailto(FREE));
    expect(repeated.answerFor().emails).toMatchObject([{ email: FREE, confidence: 'medium' }]);
  });
});

it.each([
  to('email the webmaster', 'kit@vanehost.net'),
  `Mail an den ${to('Webmaster')}`,
  to('support', 'help@larkthemes.io'),
  `<p>${to(OWN, OWN)}<a class="text-muted" href="mailto:help@larkpress.io"></a></p>`,
  `<div>${to('<b></b>', 'help@larkpress.io')}${to('Write', OWN)}</div>`,
  to(OWN),
  'harrowfen@gmial.com',
])('leaves out %s', async (html) => expect((await withContactPage(html)).emailsFor()).toEqual([OWN]));

describe('an address that a tag touches', () => {
  const read = async (html: string) => (await withContactPage(html, '')).answerFor().emails;

  it.each([
    '<span>drop me a line</span><span>bea@harrowfen.com</span>',
    '<b>Votre contact privilégié</b>bea@harrowfen.com',
    'unsere Chefin<em>bea@harrowfen.com</em>',
    '<small>reservations</small><span>bea@harrowfen.com</span>',
    '<span>OWNER</span><span>bea@harrowfen.com</span>',
    '<span>Write to</span><span>bea@harrowfen.com</span>',
    '<span>Schreiben Sie an</span><span>bea@harrowfen.com</span>',
    '<span>Open since 1998</span><span>bea@harrowfen.com</span>',
    '<span>Head of sales &amp; co-owner</span><span>bea@harrowfen.com</span>',
    '<span>Any questions?</span><span>bea@harrowfen.com</span>',
    '<span>We reply fast.</span><span>bea@harrowfen.com</span>',
    '<span>Our <b>head</b> baker</span><span>bea@harrowfen.com</span>',
    '<span>Our head <b>baker</b></span><span>bea@harrowfen.com</span>',
    '<span style="color:red">Ask for b</span><span style="color:red">ea@harrowfen.com</span>',
    `b${to('ea@harrowfen.com', 'ea@harrowfen.com')}`,
    `<b>Mail b</b>${to('ea@harrowfen.com', 'ea@harrowfen.com')}`,
    `Write to${to('bea@harrowfen.com', 'bea@harrowfen.com')}`,
    'Email: bea<br>@harrowfen.com',
    'bea<br />\n  @harrowfen.com',
    'bea@harrowfen<br>.com',
    '<span class="cmplz-obfuscate">bea@<span class="cmplz-fmail-domain">ex.com</span>harrowfen.com</span>',
  ])('is read as the eye reads it: %s', async (html) => {
    expect(await read(`<p>${html}</p>`)).toMatchObject([{ email: 'bea@harrowfen.com' }]);
  });

  it.each([
    'Talk to us',
    'Mail an',
    'scrivi a',
    'Écrire à',
    'Open 24/7',
    'ask',
    'owner',
    'reach out to sales',
    'Drop in.',
  ])('is parted from the caption "%s" that a stylesheet may set apart', async (caption) => {
    const html = `<link rel="stylesheet" href="/a.css"><p class="who"><span>${caption}</span><span>bea@harrowfen.com</span>`;
    expect(await read(html)).toMatchObject([{ email: 'bea@harrowfen.com' }]);
  });

  it.each(['m', 'M', 'Email: m', 'Write to m'])(
    'takes its first letter from "%s" before its link',
    async (lead) => {
      const html = `<p>${lead}${to('arta@harrowfen.com', 'arta@harrowfen.com')}</p>`;
      expect(await read(html)).toMatchObject([{ email: 'marta@harrowfen.com' }]);
    },
  );

  it('is graded low, and gives way to its clear spelling', async () => {
    const html = '<p><span>say hi rose</span><span>anne@harrowfen.com</span></p>';
    expect(await read(html)).toMatchObject([
      { confidence: 'low', reasons: expect.arrayContaining(['unclear_start']) },
    ]);
    expect((await withContactPage(html, 'anne@harrowfen.com')).emailsFor()).toEqual(['anne@harrowfen.com']);
  });

  it('is none after a line that names a network', async () => {
    expect(await read('<p>Instagram<br>@harrowfen.com</p>')).toEqual([]);
  });
});

it('puts the address that a link shows before the one that it goes to', async () => {
  const { answerFor } = await withContactPage(to('bea@harrowfen.com', OWN));
  expect(answerFor().emails).toMatchObject([
    { email: 'bea@harrowfen.com' },
    { email: OWN, confidence: 'low' },
  ]);
});

it.each(['gmial.com', 'gmai.com', 'gmail.co', 'hotmaill.fr', 'outlok.com', 'yahooo.com'])(
  'doubts the provider %s',
  async (domain) => {
    const { answerFor } = await withContactPage(`harrowfen@${domain}`, '');
    expect(answerFor().emails).toMatchObject([
      { confidence: 'low', reasons: expect.arrayContaining(['misspelt_provider']) },
    ]);
  },
);

it('warns of a page with more nodes than are read', async () => {
  const { answerFor } = await withContactPage('<br>'.repeat(260_000));
  expect(answerFor().warnings).toEqual(['page_truncated']);
});
