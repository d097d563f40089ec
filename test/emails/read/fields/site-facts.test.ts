import { expect, test } from 'vitest';
import { answerFor, jsonLd, profileOf } from './profile-of.js';

test.each([
  ['<title>Home | Alder Bakery Ltd. – Fresh bread every day</title>', 'Alder Bakery'],
  ['<title>Sourdough and cakes in Leeds | Alder Bakery</title>', 'Alder Bakery'],
  ['<title>Willkommen bei Alder &amp; Söhne GmbH &amp; Co. KG</title>', 'Alder & Söhne'],
  ['<title>Home</title><footer>© 2024 Alder Cycles, LLC. All rights reserved.</footer>', 'Alder Cycles'],
  ['<title>Best bikes</title><meta property="og:site_name" content="Alder®">', 'Alder'],
  [jsonLd({ '@type': 'Product', name: 'Rye', brand: { '@type': 'Organization', name: 'Millco' } }), null],
  ['<title>React App</title>', null],
])('the name in %s', (html, name) => {
  expect(profileOf(html).site_name).toBe(name);
});

test.each([
  ['com', '12468 Alder Ct<br>San Remo, CA 95046-1234', '95046', 'San Remo', 'US'],
  ['com', '7 Alder Dr, Saskatoon SK S7K 1H9', 'S7K 1H9', 'Saskatoon', 'CA'],
  ['com', '4 Alder Road<br>Leeds<br>LS1 4ZZ', 'LS1 4ZZ', 'Leeds', 'GB'],
  ['com', '2/14 Alder St, Newtown NSW 2042', '2042', 'Newtown', 'AU'],
  [
    'com',
    'Alder GmbH · Lindenweg 4 · D-60311 Frankfurt am Main · Tel. 069 90009010',
    '60311',
    'Frankfurt am Main',
    'DE',
  ],
  ['com', '4 rue des Aulnes<br>44000 Nantes Cedex<br>France', '44000', 'Nantes', 'FR'],
  ['be', 'Elzenstraat 4, 2000 Antwerpen', '2000', 'Antwerpen', 'BE'],
  ['eu', 'Elzenlaan 4<br>7814 VJ Emmen', '7814 VJ', 'Emmen', 'NL'],
  ['eu', 'ul. Olchowa 4, 30-409 Kraków', '30-409', 'Kraków', 'PL'],
  ['com.tr', 'Kızılağaç Cd. No:4, 06990 Ankara', '06990', 'Ankara', 'TR'],
  ['cz', 'Olšová 268, Rakovník 269 01', '269 01', 'Rakovník', 'CZ'],
  ['com', '4 Alder Layout, Mysuru, Karnataka 570001', '570001', 'Mysuru', 'IN'],
  ['com', '〒150-0001 東京都渋谷区神宮前9-9', '150-0001', '渋谷区', 'JP'],
  ['de', '<p>Seit 1998 Bäcker aus Leidenschaft</p><p>Mehr als 5000 Kunden</p>© 2024 Alder', null, null, 'DE'],
  ['com', 'Site design by Pixelkiln, 9 Kiln Road, Leeds LS2 7ZZ', null, null, null],
  ['com', 'We use a service of Google Inc., 9 Parkway, Hillview, CA 94043', null, null, null],
])('the place on .%s in %s', (ending, html, site_postcode, site_city, site_country) => {
  expect(profileOf(html, `https://alder.${ending}/`)).toMatchObject({
    site_postcode,
    site_city,
    ...(site_postcode && { site_country }),
  });
});

test('an address in one line, from the text or from structured data', () => {
  expect(profileOf('<p>Alder GmbH<br>Lindenweg 4<br>24103 Kiel').site_address).toBe(
    'Lindenweg 4, 24103 Kiel',
  );
  const address = {
    streetAddress: '4 Alder St',
    addressLocality: 'Salem',
    addressRegion: 'OR',
    postalCode: '97301',
  };
  expect(
    profileOf(jsonLd({ '@type': 'Bakery', address: { ...address, addressCountry: 'USA' } })),
  ).toMatchObject({
    site_address: '4 Alder St, Salem, OR 97301',
    site_country: 'US',
  });
});

test("the imprint's address comes before another page's", () => {
  const { siteAddress } = answerFor({
    '/': 'Marktplatz 1, 24534 Neumünster',
    '/impressum': 'Lindenweg 4, 24103 Kiel',
  });
  expect(siteAddress?.city).toBe('Kiel');
});

test('description, language, builder and a column for each network', () => {
  const html = `<html lang="de-AT"><meta name="description" content="Brot &amp;amp; Gebäck aus  Graz">
    <link href="/wp-content/themes/a.css"><a href="https://wix.com">Wix</a><a href="https://instagram.com/alder">i</a>`;
  expect(profileOf(html)).toMatchObject({
    site_description: 'Brot & Gebäck aus Graz',
    site_language: 'de',
    site_builder: 'WordPress',
    instagram: 'https://www.instagram.com/alder',
    facebook: null,
  });
  const template = '<html lang="en"><meta name="description" content="Just another WordPress site">';
  expect(profileOf(template + 'Pane fresco ogni giorno. '.repeat(10))).toMatchObject({
    site_description: null,
    site_language: null,
  });
});

test.each([
  [
    'Der Nutzung der hier veröffentlichten Kontaktdaten für unverlangte Werbung wird ausdrücklich widersprochen.',
    true,
  ],
  ['Wir widersprechen der Zusendung nicht angeforderter Werbung.', true],
  ['Bitte keine Werbung per E-Mail.', true],
  ['Please, no solicitations.', true],
  ['We do not accept unsolicited sales emails.', true],
  ['Pas de démarchage commercial, merci.', true],
  ['Acquisitie wordt niet op prijs gesteld.', true],
  ['営業目的のお問い合わせはご遠慮ください。', true],
  ['Sie können der Nutzung Ihrer Kontaktdaten für Werbung jederzeit widersprechen.', false],
  ['We will never send you marketing emails without your consent.', false],
  ['If you do not want to receive marketing emails, tell us.', false],
  ['We do not accept unsolicited manuscripts.', false],
  ['No win, no fee solicitors in Leeds.', false],
  ['This page is not an offer or solicitation to buy securities.', false],
])('no_solicitation for "%s": %s', (text, isRefusal) => {
  expect(profileOf(`<p>${text}</p>`).email_warnings).toEqual(isRefusal ? ['no_solicitation'] : []);
});

test('pages made of the fragments that the rules look for give a bounded profile', () => {
  const fragments = [
    'Ann ',
    'Roth ',
    'Dr. ',
    'Owner',
    ': ',
    ', ',
    '<p>',
    '1 ',
    '24103 ',
    'Lindenweg ',
    '© ',
    'A',
    '+',
    '(',
    'founded by ',
    'Werbung ',
    'van ',
    'ann@alder.com ',
    'Tel. ',
  ];
  let seed = 7;
  const next = () => fragments[(seed = (seed * 48_271) % 2_147_483_647) % fragments.length];
  for (const html of [
    ...fragments.map((each) => each.repeat(500)),
    Array.from({ length: 5000 }, next).join(''),
  ]) {
    expect(JSON.stringify(profileOf(html, '/impressum')).length).toBeLessThan(60_000);
  }
});
