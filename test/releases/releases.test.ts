import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { openStore } from '../../src/unsubscribe/store/schema.js';
import { summariseDomains } from '../../src/unsubscribe/tracker/summaries.js';
import { runCli, tempFolder } from '../support/cli.js';
import { gist } from '../support/lists.js';
import { surface } from './surface.js';

// A release's folder holds its surface and, if it brought a format, what its demos stored. None is ever edited.
const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
const RELEASES = readdirSync(FIXTURES);
const WITH_FORMATS = RELEASES.filter((release) => existsSync(join(FIXTURES, release, 'jobs')));

test.each(RELEASES)('the exports, fields, reasons, routes and flags of %s are all still there', (release) => {
  const promised = readFileSync(join(FIXTURES, release, 'surface.txt'), 'utf8')
    .trim()
    .split('\n');
  expect(surface()).toEqual(expect.arrayContaining(promised));
});

describe.each(WITH_FORMATS)('release %s', (release) => {
  const read = (name: string) => readFileSync(join(FIXTURES, release, name), 'utf8');

  function restore(name: string) {
    const path = join(tempFolder(), `${name}.db`);
    const database = new Database(path);
    database.exec(`pragma foreign_keys = off; ${read(`${name}.sql`)}`);
    database.close();
    return path;
  }

  test('its job opens whole', async () => {
    const cwd = tempFolder();
    cpSync(join(FIXTURES, release, 'jobs'), join(cwd, 'storage/jobs'), { recursive: true });
    const { stdout } = await runCli(['export', '--format', 'json'], { cwd });
    expect(JSON.parse(stdout).map(gist)).toEqual([
      'hello@quillmere-bakery.com',
      'reception@tarnwick-dental.co.uk',
      'info@tischlerei-olbrenner.de',
      'shop@fennrow-florists.com',
      'studio@ossary-yoga.com',
      'prenotazioni@trattoria-velmonte.it',
      'no_address',
      'http_404',
      'robots',
      'connection_failed',
      'blocklisted',
      'empty',
    ]);
  });

  test('its listings open whole', async () => {
    const { stdout } = await runCli(['listings', 'report', '--db', restore('listings'), '--format', 'json']);
    const listings = JSON.parse(stdout);
    expect(listings).toHaveLength(12);
    expect(listings[0]).toMatchObject({
      title: 'Commercial HVAC Service Company',
      asking_price: 1_150_000,
      cash_flow_sde: 480_000,
    });
    expect(
      listings.filter((listing: { price_history: unknown[] }) => listing.price_history.length === 2),
    ).toHaveLength(2);
  });

  test('its unsubscribe history opens whole', async () => {
    const store = await openStore(restore('unsubscribe'));
    const { id } = await store.selectFrom('users').select('id').executeTakeFirstOrThrow();
    const domains = await summariseDomains(store, id);
    await store.destroy();
    const total = (field: 'totalAttempts' | 'successCount' | 'followupEmails') =>
      domains.reduce((sum, domain) => sum + domain[field], 0);
    expect([total('totalAttempts'), total('successCount'), total('followupEmails')]).toEqual([10, 7, 19]);
  });
});
