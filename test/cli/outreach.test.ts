import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli, tempFolder } from '../support/cli.js';
import { List } from '../support/lists.js';
import { link, mailto, page, Web } from '../support/web.js';

const TEAM = '<h3>Tim Vale</h3><p>Intern</p><h3>Ann Roth</h3><p>Founder</p>';
const MANY = Array.from(
  { length: 4 },
  (_, n) => link(`/contact-${n}`) + link(`/about-${n}`) + link(`/team-${n}`),
);
const APP = `<div id="app"></div><script>
  app.innerHTML = location.pathname === '/team' ? '${TEAM}' : '<a href="/team">Team</a>';
</script>`;

const cwd = tempFolder();
const csv = (name: string) =>
  Papa.parse<Record<string, string>>(readFileSync(join(cwd, name), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  }).data;
let web: Web;

beforeAll(async () => {
  web = await Web.start();
  const home = (host: string, links = '') => page(mailto(`info@${host}`) + links);
  web.site('alder.com', {
    '/': home('alder.com', link('/about') + link('/privacy')),
    '/about': page(link('/team')),
    '/team': page(TEAM + mailto('ann@alder.com')),
  });
  web.site('birch.de', {
    '/': home('birch.de', link('/impressum')),
    '/impressum': page('<p>Inhaberin: Jana Ostrow</p><p>Bitte keine Werbung.</p>'),
  });
  web.site('cedar.com', { '/': home('cedar.com', MANY.join('')), '*': page('Nothing here') });
  web.site('dogwood.com', { '*': page(APP, '<meta name="contact" content="info@dogwood.com">') });
  web.site('elm.com', { '/': home('elm.com') });
});
afterAll(() => web.close());

test('two overlapping weekly lists go to outreach files with no address in both', async () => {
  const first = await new List(['alder.com', 'birch.de', 'cedar.com', 'dogwood.com'], web, cwd).run([
    '--profile',
  ]);
  expect(first.map(({ contact_name }) => contact_name)).toEqual([
    'Ann Roth',
    'Jana Ostrow',
    null,
    'Ann Roth',
  ]);
  expect(web.pathsOf('alder.com')).toEqual(['/', '/about', '/team']);
  expect(web.pathsOf('cedar.com')).toHaveLength(8);

  const requests = web.requests.length;
  const flags = ['--only-new', '--prefer-person', '--rejects', 'left.csv'];
  const { stdout } = await runCli(['outreach', '--out', 'one.csv', ...flags], { cwd });
  expect(stdout).toMatch(/^3 addresses from 4 rows of in\.csv.*\n1 row left out\n {2}no_solicitation {2}1/);
  expect(csv('one.csv')[0]).toMatchObject({
    email: 'ann@alder.com',
    first_name: 'Ann',
    source_url: 'https://alder.com/team',
    checked_on: (first[0]!.checked_at as string).slice(0, 10),
  });
  expect(web.requests).toHaveLength(requests);

  // The next export has the same file name, and its run wants no profile.
  const second = await new List(['cedar.com', 'elm.com'], web, cwd).run();
  expect(web.requests.slice(requests)).toEqual(['https://elm.com/']);
  expect(Object.keys(second[0]!).at(-1)).toBe('checked_at');
  await runCli(['outreach', 'in.csv', '--out', 'two.csv', ...flags], { cwd });
  expect(csv('two.csv').map(({ email }) => email)).toEqual(['info@elm.com']);
  expect(csv('left.csv')).toMatchObject([{ reason: 'already_sent', website: 'cedar.com' }]);

  await runCli(['forget', 'alder.com', 'dogwood.com'], { cwd });
  const stored = readdirSync(join(cwd, 'storage'), { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  );
  expect(
    stored.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join(''),
  ).not.toContain('Ann Roth');
}, 90_000);

test.each([
  [[], '--out: name the file to write'],
  [['--out', 'a.csv', '--allow', 'closed,suppressed'], '--allow: give one of low_grade'],
])('outreach %j says what is wrong', async (flags, message) => {
  const { code, stderr } = await runCli(['outreach', ...flags], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
