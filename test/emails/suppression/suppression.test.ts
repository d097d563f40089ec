import { expect, test } from 'vitest';
import { entryOf } from '../../../src/emails/suppression/entry.js';
import { Suppression } from '../../../src/emails/suppression/suppression.js';

const suppression = new Suppression(['ann@alder.com', 'bücher.de']);

test('a domain covers its subdomains in either spelling, and an address covers no host', () => {
  const hosts = ['shop.xn--bcher-kva.de', 'BÜCHER.de.', 'altebücher.de', 'alder.com'];
  expect(hosts.map((host) => suppression.coversHost(host))).toEqual([true, true, false, false]);
});

test.each([
  [
    'https://www.facebook.com/AlderBakery/',
    'https://m.facebook.com/alderbakery/posts/1',
    'https://facebook.com/birch',
  ],
  [
    'facebook.com/profile.php?id=1001',
    'https://www.facebook.com/profile.php?id=1001&sk=about',
    'https://facebook.com/profile.php?id=1002',
  ],
  ['https://twitter.com/alder', 'https://x.com/Alder', 'https://x.com/alder2'],
  ['https://instagram.com/alder?igshid=7', 'https://www.instagram.com/alder/', 'https://instagram.com/birch'],
  ['linktr.ee/alder', 'https://linktr.ee/Alder?utm_source=x', 'https://linktr.ee/alderman'],
  ['https://medium.com/@alder', 'https://medium.com/@alder/post', 'https://medium.com/@birch'],
  [
    'https://sites.google.com/view/alder/home',
    'https://sites.google.com/view/alder/contact',
    'https://sites.google.com/view/birch',
  ],
  [
    'https://www.yelp.com/biz/alder-leeds',
    'https://yelp.com/biz/alder-leeds?osq=x',
    'https://www.yelp.com/biz/birch-leeds',
  ],
  ['https://maps.google.com/?cid=11', 'https://maps.google.com/?cid=11', 'https://maps.google.com/?cid=12'],
  ['https://campus.example/~ann/cv', 'https://campus.example/~ann/', 'https://campus.example/~bob/'],
  ['https://alder.com/contact', 'https://shop.alder.com/', 'https://birch.com/contact'],
])('%s covers its own pages and no neighbour', (entry, own, neighbour) => {
  // A stored entry is read again by every later run.
  for (const written of [entry, entryOf(entry)!]) {
    expect([own, neighbour].map((url) => new Suppression([written]).coversUrl(url))).toEqual([true, false]);
  }
});

test.each([
  ['Ask ann@alder.com.', 'Ask [suppressed].'],
  ["'ann+news@alder.com'", "'[suppressed]'"],
  ['mailto%3Aann%40alder.com', 'mailto%3A[suppressed]'],
  ['"Hi\\nann@alder.com"', '"Hi\\n[suppressed]"'],
  ['ann [at] alder [dot] com', '[suppressed]'],
  ['ann@alder.com.Thanks', '[suppressed]'],
  ['a@bücher.de,b@x.bücher.de', '[suppressed],[suppressed]'],
  ['joann@alder.com jo.ann@alder.com ann@alder.com.au', 'joann@alder.com jo.ann@alder.com ann@alder.com.au'],
])('scrubs %s', (text, scrubbed) => expect(suppression.scrub(text)).toBe(scrubbed));
