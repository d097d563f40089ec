import { describe, expect, it } from 'vitest';
import { searchPages } from '../../support/paper-web.js';
import { link, mailto } from '../../support/web.js';

const BRANCHES = [
  {
    city: 'New York',
    street: '9 York Road',
    postcode: '10012',
    phone: '(212) 555-0111',
    email: 's1@olt.com',
  },
  { city: 'Köln', street: 'Mühlenweg 4', postcode: '50667', phone: '0221 555 0122', email: 'bea@olt.com' },
  { city: 'York', street: '2 Quay Street', postcode: 'YO1 7HH', phone: '01904 555133', email: 's3@olt.com' },
];
type Branch = (typeof BRANCHES)[number];
const postal = ({ street, postcode, city }: Branch) => `${street}, ${postcode} ${city}`;
const each = (write: (branch: Branch) => string) => BRANCHES.map(write).join('');
const asData = (b: Branch) => ({
  email: b.email,
  telephone: b.phone,
  address: { streetAddress: b.street, postalCode: b.postcode, addressLocality: b.city },
});

const LAYOUTS = {
  cards: each((b) => `<div><h3>Shop</h3><p>${postal(b)}</p><p>${b.phone}</p>${mailto(b.email)}</div>`),
  'cards that start with the address': each(
    (b) => `<li>${mailto(b.email)}<p>${postal(b)}<br>${b.phone}</p></li>`,
  ),
  sections: each((b) => `<h2>${b.city}</h2><p>${b.email}</p><p>${postal(b)}</p><p>${b.phone}</p>`),
  'a table': `<table>${each((b) => `<tr><td>${b.email}<td>${postal(b)}<td>${b.phone}`)}</table>`,
  lines: `<p>${each((b) => `${postal(b)}<br>Tel. ${b.phone}<br>${b.email}<br><br>`)}</p>`,
  'one line each': `<ul>${each((b) => `<li>${b.email} – ${postal(b)} – ${b.phone}</li>`)}</ul>`,
  'structured data': `<script type="application/ld+json">${JSON.stringify(BRANCHES.map(asData))}</script>`,
};
const siteWith = (html: string) => searchPages('olt.com', { 'olt.com/': html });

describe.each(Object.entries(LAYOUTS))('branches as %s', (_, html) => {
  it.each(['city', 'postcode', 'phone'] as const)("go by the row's %s", async (fact) => {
    const { answerFor } = await siteWith(`<p>Find us in York, New York and Köln.</p><hr>${html}`);
    const answers = BRANCHES.map((branch) => answerFor({ name: 'Olt', [fact]: branch[fact] }));
    expect(answers).toMatchObject(BRANCHES.map(({ email }) => ({ emails: { 0: { email } }, warnings: [] })));
  });

  it('warn when nothing chooses', async () => {
    const { answerFor } = await siteWith(html);
    expect([answerFor(), answerFor({ city: 'Hull' })].map(({ warnings }) => warnings)).toEqual(
      Array(2).fill(['may_be_another_branch']),
    );
  });
});

it.each([
  [{ city: 'Koeln' }],
  [{ phone: '+49 221 5550122' }],
  [{ address: 'Mühlenweg 4, 50667 Köln, Germany' }],
  [{ name: 'Olt Bakery Köln' }],
])('reads the row %o', async (business) => {
  expect((await siteWith(LAYOUTS.cards)).emailsFor(business)[0]).toBe('bea@olt.com');
});

it('goes by a town in the mailbox, before the general inbox', async () => {
  const { emailsFor } = await siteWith(
    ['info', 'newyork', 'york'].map((box) => mailto(`${box}@olt.com`)).join(''),
  );
  expect(['York', 'New York', 'Hull'].map((city) => emailsFor({ city })[0])).toEqual([
    'york@olt.com',
    'newyork@olt.com',
    'info@olt.com',
  ]);
});

it('warns where branches have only their towns as headings', async () => {
  const html = ['Leeds', 'York'].map((city) => `<h3>${city}</h3>${mailto(`${city}@olt.com`)}`).join('');
  const { answerFor } = await searchPages('olt.com', {
    'olt.com/': link('/locations'),
    'olt.com/locations': html,
  });
  expect(answerFor({ city: 'Hull' }).warnings).toEqual(['may_be_another_branch']);
});

it('keeps the general inbox of a business with one place, and does not warn of its staff', async () => {
  const staff = `<div><h3>Bea</h3>2 Quay Street, York<br>bea@olt.com</div><div><h3>Tom</h3>tom@olt.com</div>`;
  const answer = (await siteWith(mailto('info@olt.com') + staff)).answerFor({ city: 'York' });
  expect(answer).toMatchObject({ emails: { 0: { email: 'info@olt.com' } }, warnings: [] });
});

it.each([
  ['/filialen/nord', `${mailto('bea@olt.com')}<footer>${mailto('info@olt.com')}</footer>`],
  ['/s/1204', `<div class="top-bar">${mailto('info@olt.com')}</div>${mailto('bea@olt.com')}`],
  ['/bea-street.html', `${mailto('bea.street@olt.com')}<div class="bottom">${mailto('info@olt.com')}</div>`],
  ['/nord', `${mailto('bea.lund@gmail.com')}<div class="end">© 2025 Olt, ${mailto('info@olt.com')}</div>`],
])("puts the address on a branch's own page %s before the site's", async (path, html) => {
  const { emailsFor } = await searchPages(`olt.com${path}`, { [`olt.com${path}`]: html });
  expect(emailsFor()).toEqual([expect.stringMatching(/^bea/), 'info@olt.com']);
});
