import { expect, test } from 'vitest';
import { searchOptionsSchema } from '../../../src/emails/options.js';
import { isSettled, stillHolds } from '../../../src/emails/result/validity.js';
import { Gate } from '../../../src/emails/site/gate.js';
import { searchPages } from '../../support/paper-web.js';
import { link, mailto } from '../../support/web.js';

const OWNER = '<h3>Ann Roth</h3><p>Owner</p>';
const HOME = { 'olt.com/': mailto('info@olt.com') + link('/team') };

test('only a profile goes on after the address, and only its record serves both kinds of run', async () => {
  const pages = { ...HOME, 'olt.com/team': OWNER };
  const plain = await searchPages('olt.com', pages);
  const full = await searchPages('olt.com', pages, { profile: true });
  expect([plain.requested, full.requested]).toEqual([['olt.com/'], ['olt.com/', 'olt.com/team']]);
  const serves = ({ record }: typeof plain, profile: boolean) => {
    const options = searchOptionsSchema.parse({ profile });
    return stillHolds(record, options, new Gate(options));
  };
  expect([serves(plain, true), serves(full, false), serves(full, true)]).toEqual([false, true, true]);
});

test('a page that does not load is tried again, and then keeps the site out of the memory', async () => {
  const { record, requested, answerFor } = await searchPages(
    'olt.com',
    { ...HOME, 'olt.com/team': '503' },
    { profile: true },
  );
  expect(requested).toEqual(['olt.com/', 'olt.com/team', 'olt.com/team']);
  expect(answerFor()).toMatchObject({ status: 'found', warnings: ['profile_incomplete'] });
  expect(isSettled(record)).toBe(false);
  expect(isSettled((await searchPages('olt.com', HOME, { profile: true })).record)).toBe(true);
});

test("a directory's name and people are not those of a business that it lists", async () => {
  const { answerFor } = await searchPages(
    'townfinder.com/listing/alder-bakery',
    {
      'townfinder.com/listing/alder-bakery': `<title>Alder Bakery | Townfinder</title>
        <meta property="og:site_name" content="Townfinder"><h1>Alder Bakery</h1>${link('/team')}`,
      'townfinder.com/team': OWNER,
    },
    { profile: true },
  );
  expect(answerFor({ name: 'Alder Bakery' })).toMatchObject({ siteName: null, people: [] });
});
