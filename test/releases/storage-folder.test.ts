import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { Client, serve } from '../server/serving.js';
import { runCli, tempFolder } from '../support/cli.js';
import { gist } from '../support/lists.js';
import { Web } from '../support/web.js';

// Release 0.3.0's server ran four sites with a profile. The first two went into an outreach file. Then the
// second row's address was chosen in the review. The third site is on the standing list.
const STORED = new URL('fixtures/0.3.0/storage', import.meta.url);
let cwd: string;

beforeEach(() => {
  cwd = tempFolder();
  cpSync(STORED, join(cwd, 'storage'), { recursive: true });
});

test("0.3.0's job opens whole, with its people, its review and the standing list", async () => {
  const rows = JSON.parse((await runCli(['export', '--format', 'json'], { cwd })).stdout);
  expect(rows.map(gist)).toEqual([
    'info@plain-dunmarrow.com',
    'ann@chosen-dunmarrow.com',
    'suppressed',
    'no_address',
  ]);
  expect(rows[0]).toMatchObject({ contact_name: 'Ann Roth', contact_email: 'ann@plain-dunmarrow.com' });
});

test("0.3.0's outreach history knows the address that was sent, and not the one chosen since", async () => {
  const { stdout } = await runCli(['outreach', '--out', 'new.csv', '--only-new'], { cwd });
  expect(stdout).toMatch(/already_sent +1/);
  expect(readFileSync(join(cwd, 'new.csv'), 'utf8').match(/^[^,\s]+@[^,]+/gm)).toEqual([
    'ann@chosen-dunmarrow.com',
  ]);
});

test("0.3.0's memory of sites opens without its job", async () => {
  const other = tempFolder();
  cpSync(join(cwd, 'storage/memory'), join(other, 'storage/memory'), { recursive: true });
  const { stdout } = await runCli(['forget', 'plain-dunmarrow.com', 'bare-dunmarrow.com'], { cwd: other });
  expect(stdout).toContain('Forgot 2 sites');
});

test("the server takes up 0.3.0's job as finished, and requests nothing", async () => {
  const web = await Web.start();
  const server = await serve(web, join(cwd, 'storage'));
  const job = await new Client(server.url).get('/v1/jobs/3bd989b2818f').finally(() => server.close());
  await web.close();
  expect(job).toMatchObject({ state: 'finished', rows: 4 });
  expect(web.requests).toEqual([]);
});
