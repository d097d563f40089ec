import { describe, expect, test } from 'vitest';
import { resultFields } from '../../../../src/emails/io/output/result-fields.js';
import { RowComposer } from '../../../../src/emails/io/output/result-row.js';
import { Suppression } from '../../../../src/emails/suppression/suppression.js';
import { layoutOf } from '../../io/output/answers.js';
import { answerFor, jsonLd, profileOf } from './profile-of.js';

const peopleOn = (html: string, url?: string) =>
  profileOf(html, url).people!.map(({ name, role }) => (role ? `${name}: ${role}` : name));
const card = (name: string, role: string, more = '') => `<div><h3>${name}</h3><p>${role}</p>${more}</div>`;
const mail = (address: string) => `<a href="mailto:${address}">Email</a>`;

test.each([
  [
    '/impressum',
    '<p>Alder GmbH<br>Geschäftsführer: Dr. Jana Ostrow und Ulf Brenk<br>Amtsgericht Kiel',
    ['Jana Ostrow: Geschäftsführer', 'Ulf Brenk: Geschäftsführer'],
  ],
  ['/impressum', '<h2>Vertreten durch</h2><p>Jana Ostrow</p><h2>Kontakt</h2>', ['Jana Ostrow']],
  ['/impressum', '<p>Bäckerei Alder, Inh. Gönül Tarhan, Lindenweg 4', ['Gönül Tarhan: Inh.']],
  [
    '/impressum',
    '<h2>Angaben gemäß § 5 DDG</h2><p>Jana Ostrow<br>Lindenweg 4<br>24103 Kiel',
    ['Jana Ostrow'],
  ],
  [
    '/mentions-legales',
    '<p>Gérant : M. Luc Varenne</p><p>Directeur de la publication : Luc Varenne',
    ['Luc Varenne: Gérant'],
  ],
  ['/mentions-legales', '<p>Directeur de la publication : M. Luc VARENNE', ['Luc Varenne']],
  ['/directivos', '<h3>CONSEJO DE VIGILANCIA</h3><p>Presidente</p>', []],
  ['/team', '<p>Past Chairman, South Carolina Guild</p>', []],
  ['/team', '<p>Ann Roth, Former President</p>', []],
  ['/', '<title>Ann Roth - Florist</title>', ['Ann Roth: Florist']],
  ['/', '<title>Ann Bakes | Cakes</title><p>Ann Bakes annbakes@gmail.com', []],
  ['/', '<p>Alder Tebrin</p><p>alder.tebrin@gmail.com', []],
  ['/', '<title>Clement Coffee</title>', []],
  ['/', '<p>4 Alder Rd</p><p>Glen Harwick, MD</p><p>21060</p>', []],
  ['/', '<h3>Ann Roth, MD</h3><p>4 Alder Rd</p>', ['Ann Roth']],
  ['/', '<p>Ann Harwick, Fenn Hills, Dunmarrow, Ossary, Tarnwick, Pellam</p><p>(212) 555-0142', []],
  ['/contatti', '<p>Titolare: Chiara Belvedi', ['Chiara Belvedi: Titolare']],
  ['/company', '<table><tr><th>代表取締役</th><td>森岡 健</td></tr></table>', ['森岡 健: 代表取締役']],
  [
    '/team',
    card('Tim Vale', 'Intern') + card('Eva Lund', 'Office Manager') + card('ANN ROTH', 'Founder'),
    ['Ann Roth: Founder', 'Eva Lund: Office Manager', 'Tim Vale: Intern'],
  ],
  [
    '/team',
    '<h2>Our team</h2><p>Stylist</p><h3>Tim Vale</h3><p>Owner</p><h3>Ann Roth</h3>',
    ['Ann Roth: Owner', 'Tim Vale: Stylist'],
  ],
  [
    '/team',
    '<li><b>Eva Lund</b><i>Vice President</i><li>Ann Roth, CPA – President',
    ['Ann Roth: President', 'Eva Lund: Vice President'],
  ],
  [
    '/about',
    '<p>Alder was founded in 2015 by Ann and Tom Roth in a shed.',
    ['Ann Roth: Founder', 'Tom Roth: Founder'],
  ],
  ['/about', '<p>Today Ann Roth is the owner of Alder.', ['Ann Roth: owner']],
  ['/about', '<p>Hallo, mein Name ist Jana Ostrow und ich backe.', ['Jana Ostrow']],
  ['https://ostrow.de/', '<title>Logopädie Jana Ostrow</title>', ['Jana Ostrow']],
  [
    '/',
    jsonLd({
      '@type': 'Bakery',
      employee: { name: 'Tim Vale' },
      founder: { '@type': 'Person', name: 'Ann Roth' },
    }),
    ['Ann Roth: Founder', 'Tim Vale'],
  ],
])('people on %s: %s', (url, html, people) => {
  expect(peopleOn(html, url)).toEqual(people);
});

test.each([
  ['/', `<section class="testimonials">${card('Ann Roth', 'CEO')}</section>`],
  ['/', `<h2>What our clients say</h2><p>Great bread.</p>${card('Ann Roth', 'Owner')}`],
  ['/', '<p>“The best bread in town.”</p><p>Ann Roth, Teacher</p>'],
  ['/', card('Ann Roth', 'Founder, Birchwood Cycles')],
  ['/', '<ol id="comments"><li><p>My name is Ann Roth and I love this.</ol>'],
  ['/', '<footer>Website created by Ann Roth, ann.roth@pixelkiln.com</footer>'],
  ['/impressum', '<h2>Hosting</h2><p>Wolkenwerk GmbH<br>Geschäftsführer: Ulf Brenk'],
  ['/impressum', '<p>Datenschutzbeauftragter: Ulf Brenk</p><p>Fotos: Jana Ostrow<br>Lindenweg 4'],
  ['/about', '<p>Founded in 1921 by Albert Roth, the bakery still stands.'],
  ['/team', card('John Doe', 'CEO') + card('Our Values', 'Quality Manager')],
  ['/', jsonLd({ '@type': 'Article', author: { '@type': 'Person', name: 'Ann Roth', jobTitle: 'Editor' } })],
  ['https://roth-schule.de/', '<title>Albert Roth Schule</title>'],
])('no one on %s: %s', (url, html) => {
  expect(peopleOn(html, url)).toEqual([]);
});

test.each([
  ['Dr. Ann B. Roth, DDS', 'Ann', 'Roth'],
  ['Jan van der Meer', 'Jan', 'van der Meer'],
  ['VARENNE Luc', 'Luc', 'Varenne'],
  ['Ana María Soler Puig', 'Ana', 'Soler Puig'],
])('the parts of %s', (name, contact_first_name, contact_last_name) => {
  expect(profileOf(card(name, 'Owner'))).toMatchObject({ contact_first_name, contact_last_name });
});

describe('addresses', () => {
  const addressesOn = (pages: Record<string, string>) =>
    resultFields(answerFor(pages), { profile: true }).people!.map(({ email }) => email);

  test('a card ties its own, whatever the mailbox is called', () => {
    const team = card('Ann Roth', 'Owner', mail('boss1@alder.com')) + card('Tim Vale', 'Baker');
    expect(addressesOn({ '/team': `${team}<footer>${mail('ofen@alder.com')}</footer>` })).toEqual([
      'boss1@alder.com',
      null,
    ]);
  });

  test('a mailbox on another page counts if it spells the name of one person', () => {
    const team = card('Jörg Möller', 'Owner') + card('Ann Roth', 'Baker') + card('Ann Vale', 'Baker');
    const home = mail('j.moeller@alder.com') + mail('ann@alder.com');
    expect(addressesOn({ '/': home, '/team': team })).toEqual(['j.moeller@alder.com', null, null]);
  });

  test("a shared inbox is no one's, and nothing is made from a pattern", () => {
    const team =
      card('Ann Roth', 'Owner', mail('info@alder.com')) +
      card('Tim Vale', 'Baker', mail('tim.vale@alder.com'));
    expect(addressesOn({ '/team': team })).toEqual([null, 'tim.vale@alder.com']);
  });

  test('the founder comes before the intern, and a shared inbox before both', () => {
    const team =
      card('Tim Vale', 'Intern', mail('tim@alder.com')) + card('Ann Roth', 'Founder', mail('ann@alder.com'));
    expect(profileOf(team).best_email).toBe('ann@alder.com');
    expect(profileOf(team + mail('info@alder.com')).best_email).toBe('info@alder.com');
  });
});

test.each([
  ['that the site shows', 'chef@alder.com'],
  ['that only the list has', 'ann.roth@alder.com'],
])("suppressing an address %s removes the person's name and number", (_, address) => {
  const answer = answerFor({
    '/team': `<meta name="description" content="Bread by Ann Roth since 2015"><p>Ask Ann Roth: info@alder.com</p>
      ${card('Ann Roth', 'Owner', `${mail('chef@alder.com')}<p>+44 113 496 0123</p>`)}
      ${card('Tim Vale', 'Baker', '<p>+44 113 496 0456</p>')}
      <footer><a href="https://linkedin.com/in/ann-roth">in</a></footer>`,
  });
  const rowWithout = (...entries: string[]) =>
    new RowComposer(layoutOf(['site']), new Suppression(entries), { profile: true }).toJson(
      ['alder.com'],
      answer,
    );
  expect(rowWithout().people![0]).toMatchObject({ name: 'Ann Roth', phone: '+441134960123' });
  expect(rowWithout(address)).toMatchObject({ contact_name: 'Tim Vale', phones: ['+441134960456'] });
  expect(JSON.stringify(rowWithout(address))).not.toMatch(/roth|496 ?0123/i);
});
