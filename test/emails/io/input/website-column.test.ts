import { expect, test } from 'vitest';
import { readList } from './read-list.js';

const MAPS = 'https://www.google.com/maps/place/Alder/data=!4m2';
const PHOTO = 'https://lh5.googleusercontent.com/p/AF1';
const LINKEDIN = 'http://www.linkedin.com/company/alder';

test.each([
  [
    'gosom',
    `link,title,website,emails,menu\n${MAPS},A,/url?q=https://a.example/&opi=1,,https://m.example`,
    'website',
  ],
  ['Apify', `url,openingHours/0/day,website,imageUrl\n${MAPS},Monday,https://a.example,${PHOTO}`, 'website'],
  ['Apify, no websites at the top', `url,website\n${MAPS},\n${MAPS},`, 'website'],
  ['Outscraper', `name,site,photo,location_link\nA,https://a.example/,${PHOTO},${MAPS}`, 'site'],
  ['HubSpot', 'Record ID,Company Domain Name\n1,a.example', 'Company Domain Name'],
  [
    'HubSpot, both filled',
    'Company Domain Name,Website URL\na.example,https://www.a.example/de',
    'Website URL',
  ],
  [
    'HubSpot, the fuller one',
    'Company Domain Name,Website URL\na.example,a.example\nb.example,',
    'Company Domain Name',
  ],
  ['HubSpot, one empty', 'Company Domain Name,Website URL\na.example,', 'Company Domain Name'],
  [
    'Apollo',
    `Email,Email Status,Company Linkedin Url,Website\nann@a.com,Verified,${LINKEDIN},a.example`,
    'Website',
  ],
  ['content alone', `a,b,c,d,e\nSt.Mary,${MAPS},${LINKEDIN},a.example,https://cdn.example/a.jpg`, 'd'],
  ['a site that is a place', 'site,url\nLeeds plant,https://a.example', 'url'],
  ['only profiles', 'id,website\n1,https://facebook.com/alder', 'website'],
  ['Russian', 'Название;Сайт\nА;пример.рф', 'Сайт'],
  ['a directory', `url,x\n${[1, 2, 3].map((n) => `https://dir.example/${n},s${n}.example`).join('\n')}`, 'x'],
  [
    'our own output',
    'www,email_url,contact_form_url\na.example,https://a.example/,https://a.example/c',
    'www',
  ],
])('%s', async (_, text, chosen) => {
  expect((await readList(text)).chosen).toBe(chosen);
});

test('two equally likely columns are both named, and --column settles it', async () => {
  const text = 'id,Supplier,Customer\n1,a.example,b.example\n';
  await expect(readList(text)).rejects.toThrow(/"Supplier" and "Customer".*--column/);
  expect((await readList(text, { column: 'customer' })).sites).toEqual(['b.example']);
  expect((await readList(text, { column: '2' })).sites).toEqual(['a.example']);
  await expect(readList(text, { column: 'web' })).rejects.toThrow('"id", "Supplier", "Customer"');
});

test('two columns of one name are told apart by number', async () => {
  const text = 'website,website\na.example,b.example\n';
  await expect(readList(text, { column: 'website' })).rejects.toThrow('columns 1 and 2');
  expect((await readList(text, { column: '2' })).sites).toEqual(['b.example']);
});

test('Maps, photo and LinkedIn columns alone are refused', async () => {
  await expect(readList(`url,link,x\n${MAPS},${PHOTO},${LINKEDIN}`)).rejects.toThrow('no column of websites');
});

test.each([
  'website,contact:website',
  'Website 1,Website 2',
  'Веб-сайт 1,Веб-сайт 2',
  'websites/0,websites/1',
  'Website 1 - Value,Website 2 - Value',
])('of %s, the first that is filled is taken', async (header) => {
  const text = `id,${header},Directory URL\n1,a.example,shop.example,dir.example/1\n2,N/A,b.example,dir.example/2\n3,,,\n`;
  expect((await readList(text)).sites).toEqual(['a.example', 'b.example', '']);
  expect((await readList(text, { column: '2' })).sites).toEqual(['a.example', 'N/A', '']);
});

test("the plain column comes first wherever it stands, and a brand's site is not the business's", async () => {
  const text =
    'contact:website,brand:website,website\nb.example,x.example,a.example\nc.example,x.example,\n,x.example,\n';
  expect((await readList(text)).sites).toEqual(['a.example', 'c.example', '']);
});
