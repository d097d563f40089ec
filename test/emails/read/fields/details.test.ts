import { expect, test } from 'vitest';
import { mergeDetails } from '../../../../src/emails/read/fields/details.js';
import { readPage } from '../../../../src/emails/read/read-page.js';

const read = (html: string, url = 'https://alder.com/') => readPage({ html, url, wantsLinks: false }).details;

test.each([
  ['de', '<a href="tel:030%2023125010">Call</a>', ['+493023125010']],
  ['com', '<p>+44 (0)113 496 0123</p>', ['+441134960123']],
  ['com', '<a href="tel:0049-30-23125010">x</a>', ['+493023125010']],
  ['co.uk', '<dt>Phone:</dt>\n<dd>0113 496 0123</dd>', ['+441134960123']],
  ['com', 'Call us at (212) 555-0142', ['(212) 555-0142']],
  ['nl', 'Stuur een bericht naar het nummer 0612340198.', ['+31612340198']],
  ['nl', 'KvK nummer 0612340198', []],
  ['io', 'Tel. 020 7946 0123', ['020 7946 0123']],
  ['de', 'Tel. 030 23125010 Fax: +49 30 23125011', ['+493023125010']],
  ['com', '<a href="tel:2125550142">x</a> +1 212 555 0142', ['+12125550142']],
  ['com', '<script type="application/ld+json">{"telephone": "+1-212-555-0142"}</script>', ['+12125550142']],
  [
    'de',
    'Hotel 20240101, VAT 123456789, IBAN DE02 1203 0000 0000 2020 51, +1.000.000, Tel. 09.00 - 17.00',
    [],
  ],
  ['de', '<p><b>Tel</b><b>efon</b>: <span>030</span> <span>231 250 10</span>', ['+493023125010']],
  [
    'de',
    '<li><i class="fa fa-phone"></i> 030 23125010<li><i class="fa fa-fax"></i> 030 23125011',
    ['+493023125010'],
  ],
  ['de', 'Fax: <a href="tel:+493023125011">030 23125011</a>', []],
  ['de', 'Telefon: 030 23125010<br>Telefax: 030 23125077', ['+493023125010']],
  ['co.uk', 'T 0113 496 0123 | F 0113 496 0124', ['+441134960123']],
  [
    'co.uk',
    '<b itemprop="telephone">0113 496 0123</b> <b itemprop="faxNumber">0113 496 0124</b>',
    ['+441134960123'],
  ],
  [
    'co.uk',
    '<table><thead><tr><th>Phone<th>Fax<tbody><tr><td>0113 496 0123<td>0113 496 0124</table>',
    ['+441134960123'],
  ],
  ['co.uk', '<table><tr><td>Fax<td>0113 496 0124<tr><td>Phone<td>0113 496 0123</table>', ['+441134960123']],
  ['co.uk', '<p>0113 496 0123<br>Phone</p><p>0113 496 0124<br>Fax</p>', ['+441134960123']],
  ['co.uk', '<a href="fax:+441134960124">+44 113 496 0124</a>', []],
  ['jp', '電話：０３−５５５５−０１４２', ['+81355550142']],
  ['com', 'Tel. 02 5555 0142 - P.IVA 01234567890', ['+390255550142']],
  ['de', '<li><i class="fa fa-print"></i> 030 23125011', []],
  ['de', 'Tel. und Fax: 030 23125010', ['+493023125010']],
  ['co.uk', '<td>(M) 01134960123', ['+441134960123']],
  ['de', 'Tel./Fax: 030 23125010', ['+493023125010']],
  [
    'co.uk',
    '<p>0113 496 0123 (fax)</p><p>0113 496 0124 / 0113 496 0125</p>',
    ['+441134960124', '+441134960125'],
  ],
  ['co.uk', '<p>Company no. 01134960123</p><p>Sort code<br>0113 496 0123', []],
  ['co.uk', '<a href="tel:+441134960999">0113 496 0123</a>', ['+441134960123']],
  ['com', '<p>Salem, OR 97301 503.555.0142</p>', ['+15035550142']],
  ['com', '<html lang="en">Call (212) 555-0142', ['+12125550142']],
  ['com', '<html lang="it"><p>Tel. 02 1234 5670', ['+390212345670']],
  ['com', '<p>Lindenweg 4, 10115 Berlin</p><p>030 23125010', ['+493023125010']],
  ['co.uk', '<p>Tel 0113 496 0123<footer>Website by Pixelkiln, tel. 0113 496 0999', ['+441134960123']],
  ['co.uk', '<footer>Powered by WordPress | Tel 0113 496 0123', ['+441134960123']],
  ['com', '<script>a = +4930231250101</script><a href="tel:123-456-7890">x</a>', []],
])('phones on .%s: %s', (ending, html, phones) => {
  expect(read(html, `https://alder.${ending}/`).phones).toEqual(phones);
});

test.each([
  ['http://de-de.facebook.com/alder.bakery/?ref=x', 'https://www.facebook.com/alder.bakery'],
  ['https://facebook.com/profile.php?id=123&sk=about', 'https://www.facebook.com/profile.php?id=123'],
  ['https://facebook.com/pages/Leeds/Alder/123', 'https://www.facebook.com/pages/Leeds/Alder/123'],
  ['//twitter.com/@alder', 'https://x.com/alder'],
  ['https://uk.linkedin.com/company/alder/about/', 'https://www.linkedin.com/company/alder'],
  ['https://youtube.com/@alder/videos', 'https://www.youtube.com/@alder'],
  ['https://api.whatsapp.com/send?phone=441134960123&text=Hi', 'https://wa.me/441134960123'],
  ['https://www.instagram.com/_u/alder/', 'https://www.instagram.com/alder'],
  ['instagram://user?username=alder', 'https://www.instagram.com/alder'],
  ['http://instagr.am/alder', 'https://www.instagram.com/alder'],
  ['https://instagram.com/alder/reels/', 'https://www.instagram.com/alder'],
  ['https://twitter.com/#!/alder', 'https://x.com/alder'],
  ['https://twitter.com/intent/follow?lang=en&screen_name=alder', 'https://x.com/alder'],
  ['https://www.facebook.com/pg/alder/about/', 'https://www.facebook.com/alder'],
  ['https://en-gb.facebook.com/alder/reviews', 'https://www.facebook.com/alder'],
  ['https://telegram.me/alderbakes', 'https://t.me/alderbakes'],
  ['https://telegram.me/share/url?url=x', undefined],
  ['http://instagr.am/p/abc/', undefined],
  ['https://www.instagram.com/stories/highlights/123/', undefined],
  ['https://www.facebook.com/sharer/sharer.php?u=x', undefined],
  ['https://www.facebook.com/sharer.php?u=x', undefined],
  ['https://twitter.com/intent/tweet?text=x', undefined],
  ['https://twitter.com/share', undefined],
  ['https://x.com/someone/status/1', undefined],
  ['https://www.linkedin.com/shareArticle?url=x', undefined],
  ['https://pinterest.com/pin/create/button/', undefined],
  ['https://www.instagram.com/p/abc/', undefined],
  ['https://www.youtube.com/watch?v=1', undefined],
  ['https://www.instagram.com/wix', undefined],
  ['https://facebook.com.evil.example/alder', undefined],
])('profile at %s', (href, profile) => {
  expect(read(`<a href="${href}">x</a>`).socials).toEqual(profile ? [profile] : []);
});

test("the site maker's and the staff's profiles are not the business's", () => {
  const html = `<div class="team"><a href="https://linkedin.com/in/tim-vale">in</a></div>
    <footer><a href="https://facebook.com/freshrye">f</a><p>Site by <a href="https://instagram.com/pixelkiln">Pixelkiln</a>`;
  expect(read(html).socials).toEqual(['https://www.facebook.com/freshrye']);
});

test.each([
  '<a href="https://instagram.com/pixelkiln">Desenvolvido por @pixelkiln</a>',
  'Wykonane przez: <a href="https://instagram.com/pixelkiln">Pixelkiln</a>',
  'Developer details: <a href="https://instagram.com/pixelkiln">Pixelkiln</a>',
])("the maker's profile in %s", (credit) => {
  expect(read(`<footer><p>${credit}</p></footer>`).socials).toEqual([]);
});

const party = (id: string, host: string, telephone: string) => ({
  '@id': `https://${host}/#${id}`,
  '@type': 'LocalBusiness',
  email: `hello@${host}`,
  telephone,
});
const own = party('identity', 'alder.com', '+441134960123');
const pointer = (id: string) => ({ '@id': id });

test.each([
  ['named by its id', [own, party('creator', 'pixelkiln.com', '+441134960999')]],
  [
    'that the site points to',
    [
      { '@type': 'WebSite', creator: pointer('https://pixelkiln.com/#org') },
      own,
      party('org', 'pixelkiln.com', '+441134960999'),
    ],
  ],
  [
    'that is the business itself',
    [{ '@type': 'WebSite', creator: pointer(own['@id']), publisher: pointer(own['@id']) }, own],
  ],
])('a graph with a maker %s', (_, graph) => {
  const html = `<script type="application/ld+json">${JSON.stringify({ '@graph': graph })}</script>`;
  const { emails, details } = readPage({ html, url: 'https://alder.com/', wantsLinks: false });
  expect(emails.map(({ email }) => email)).toEqual(['hello@alder.com']);
  expect(details.phones).toEqual(['+441134960123']);
});

test.each([
  ['<div><input type="email"><textarea></textarea><button>Send</button></div>', true],
  ['<form class="contact"><input name="name"><input type="tel"><input type="email"></form>', true],
  ['<form><input type="email"><textarea tabindex="-1"></textarea></form>', false],
  ['<form><input type="email"><textarea name="message"></textarea></form>', true],
  ['<iframe src="https://form.jotform.com/123"></iframe>', true],
  ['<form><input type="email"><textarea name="g-recaptcha-response"></textarea></form>', false],
  ['<form id="commentform"><textarea></textarea></form>', false],
  ['<textarea>embed code</textarea>', false],
])('contact form in %s', (html, isForm) => {
  expect(read(html).contactFormUrl).toBe(isForm ? 'https://alder.com/' : null);
});

test('merging keeps each detail once, in its better spelling', () => {
  const home = read('Tel: 0113 496 0123 <a href="https://x.com/Alder">x</a>');
  const contact = read(
    '+44 113 496 0123 <a href="https://twitter.com/alder">x</a><form><textarea>',
    'https://alder.com/c',
  );
  expect(mergeDetails(home, contact)).toMatchObject({
    phones: ['+441134960123'],
    socials: ['https://x.com/Alder'],
    contactFormUrl: 'https://alder.com/c',
  });
});

test('a directory page gives a bounded answer', () => {
  const entries = Array.from(
    { length: 20_000 },
    (_, n) => `<a href="https://x.com/alder${n}">+49 30 231${10_000 + n}</a>`,
  );
  const { phones, socials } = read(entries.join('') + '1 '.repeat(500_000));
  expect([phones.length, socials.length]).toEqual([5, 2]);
});

test("takes the page in Facebook's plug-in for the business's profile", () => {
  const plugIn = '//www.facebook.com/plugins/page.php?href=https%3A%2F%2Fwww.facebook.com%2Falderbakes';
  expect(read(`<iframe src="${plugIn}"></iframe>`).socials).toEqual(['https://www.facebook.com/alderbakes']);
});
