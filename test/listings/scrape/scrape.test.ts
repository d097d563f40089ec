import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { POSTGRES_PASSWORD, queryPostgres, startPostgres } from '../../support/postgres.js';
import { runListings } from '../command.js';
import { answer, idsIn, QUICK, setUp, traceableBrowser, until } from './scene.js';

const CHALLENGE = '<html><body><script>void 0</script></body></html>';
const DRAWN_ON_SCROLL = `<body style="height: 9000px"><script>onwheel = () => (document.body.innerHTML = 'Price: $5,000')</script>`;

it('pages through a search, and passes a removed listing and a broken one', async () => {
  const scene = await setUp(9, 5);
  scene.fault = (path, response) =>
    (path === '7002' && answer(response, 404)) ||
    (path === '7003' && answer(response, 500)) ||
    (path === '7004' && response.writeHead(302, { location: '/' }).end());
  const { code, stdout, stderr } = await scene.run();
  expect(code, stderr).toBe(0);
  expect(scene.requests.slice(0, 4)).toEqual(['/', 'search/', 'search/2/', '7001']);
  expect(idsIn(stdout)).toEqual(['7001', '7005', '7006', '7007', '7008', '7009']);
  expect(JSON.parse(stdout)[0]).toMatchObject({
    title: 'Commercial HVAC Service Company',
    asking_price: 1_150_000,
    cash_flow_sde: 480_000,
    revenue: 2_300_000,
    employees: 11,
    is_new: true,
  });
  expect(stderr).toMatch(/passed over \S+7003\/: HTTP 500/);
  expect(stderr).toContain('1 of 9 listings could not be read');
  expect(stderr.match(/stored \d/g)).toEqual(['stored 5', 'stored 1']);
  expect(
    stderr
      .trim()
      .split('\n')
      .filter((line) => !/^\w+ +\[(browser|search|extract|database|checkpoint|retry)\] /.test(line)),
  ).toEqual([]);
  expect(scene.checkpoint()).toBeUndefined();
});

it('resumes after a SIGKILL in each phase, and asks again only for what was not stored', async () => {
  const scene = await setUp(5);
  const killAt = async (stop: string) => {
    scene.fault = (path) => path === stop;
    const run = scene.start('--batch-size', '2');
    await until(() => scene.requests.includes(stop));
    run.child.kill('SIGKILL');
    await run.done;
    scene.fault = () => false;
  };
  await killAt('search/2/');
  expect(scene.checkpoint()).toMatchObject({ phase: 'collect', collectedUrls: { length: 3 } });
  await killAt('7004');
  expect(scene.requests).toEqual(['/', 'search/2/', '7001', '7002', '7003', '7004']);
  expect(scene.checkpoint()).toMatchObject({ phase: 'extract', completedUrls: { length: 2 } });

  // A pipe that nobody reads holds the run in its report.
  execFileSync('mkfifo', [join(scene.cwd, 'pipe')]);
  const reporting = scene.start('--out', 'pipe');
  await until(() => scene.checkpoint().phase === 'done');
  reporting.child.kill('SIGKILL');
  await reporting.done;
  expect(scene.requests).toEqual(['/', '7003', '7004', '7005']);

  const { code, stdout } = await scene.run();
  expect([code, scene.requests, scene.checkpoint()]).toEqual([0, [], undefined]);
  expect(JSON.parse(stdout)).toMatchObject(Array(5).fill({ is_new: true, price_history: { length: 1 } }));
});

it('stops at a lasting block with advice, and gets past a flagged profile once it is reset', async () => {
  const scene = await setUp(3);
  scene.fault = (path, response, { headers }) => {
    if (headers.cookie?.includes('flagged')) return answer(response, 200, CHALLENGE);
    if (path === '7001') response.setHeader('set-cookie', 'flagged=1; Path=/; Max-Age=3600');
  };
  const first = await scene.run();
  expect(first.code).toBe(1);
  expect(first.stderr).toMatch(
    /blocking this browser \(a challenge page\).*Wait 15 to 30 minutes.*--reset-profile/,
  );
  expect(scene.checkpoint().completedUrls).toHaveLength(1);
  expect((await scene.run('--retries', '0')).code).toBe(1);
  expect(idsIn((await scene.run('--reset-profile')).stdout)).toEqual(['7001', '7002', '7003']);
});

it('waits out a 500 on every page, a challenge that reloads itself, and a page that needs scrolling', async () => {
  const scene = await setUp(3);
  let [refusals, challenges] = [2, 1];
  scene.fault = (path, response) =>
    (scene.requests.includes('7001') &&
      path !== '/favicon.ico' &&
      refusals-- > 0 &&
      answer(response, 500, '<h1>Error</h1>')) ||
    (path === '7002' &&
      challenges-- > 0 &&
      answer(response, 403, '<script>setTimeout(() => location.reload(), 100)</script>')) ||
    (path === '7003' && answer(response, 200, DRAWN_ON_SCROLL));
  const { stdout, stderr } = await scene.run();
  expect(stderr).toMatch(/\[retry\] \S+7001\/: blocked \(HTTP 500\)/);
  expect(idsIn(stdout)).toEqual(['7001', '7002', '7003']);
});

it('stops with exit 1 when PostgreSQL fails, and completes only what was stored', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const [scene, url] = await Promise.all([setUp(3), postgres.createDatabase()]);
  scene.fault = (path, response) =>
    path === '7002' &&
    queryPostgres(url, 'alter table listings rename to hidden').then(() =>
      answer(response, 200, '<p>Price: $5,000</p>'),
    );
  const { code, stderr } = await scene.run('--db', url, '--batch-size', '1');
  expect([code, scene.checkpoint().completedUrls.length]).toEqual([1, 1]);
  expect(stderr).toMatch(/leadsieve: The database failed: relation "listings" does not exist/);
  expect(stderr + JSON.stringify(scene.checkpoint())).not.toContain(POSTGRES_PASSWORD);
  await queryPostgres(url, 'alter table hidden rename to listings');
  scene.fault = () => false;
  expect(idsIn((await scene.run('--db', url)).stdout)).toEqual(['7001', '7002', '7003']);
});

it('refuses a second scrape meanwhile, and stores what it has read on Ctrl-C', async () => {
  const scene = await setUp(2);
  scene.fault = (path) => path === '7002';
  const run = scene.start();
  await until(() => scene.requests.includes('7002'));
  expect(await scene.run()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is using the browser profile'),
  });
  run.child.kill('SIGINT');
  expect((await run.done).code).toBe(130);
  expect(scene.checkpoint().completedUrls).toHaveLength(1);
});

it('keeps what it has when a search page fails, and calls nothing gone for it', async () => {
  const scene = await setUp(2, 1);
  await scene.run();
  scene.fault = (path, response) => path === 'search/2/' && answer(response, 500);
  const { code, stdout, stderr } = await scene.run('--retries', '0');
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/leadsieve: The search page \S+\/2\/ failed \(HTTP 500\)/),
  ]);
  expect(JSON.parse(stdout)).toMatchObject([{ gone_at: null }, { gone_at: null }]);
});

it('says so when a URL is no search, and inspects a live page', async () => {
  const { marketplace, cwd } = await setUp(1);
  const wrong = await runListings(
    cwd,
    'scrape',
    `${marketplace.origin}/typo/`,
    '--log-level',
    'error',
    ...QUICK,
  );
  expect(wrong).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^leadsieve: \S+ is not a page of search results\..*\n$/),
  });
  const { stdout } = await runListings(
    cwd,
    'inspect',
    marketplace.searchUrl,
    '--json',
    '--detail-delay',
    '0',
    '--scroll-pause',
    '0',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    kind: 'search',
    listing_urls: [expect.stringContaining('/7001/')],
  });
});

it('starts a new browser when the first one dies', async () => {
  const scene = await setUp(2);
  const browser = await traceableBrowser(scene.cwd);
  let kills = 1;
  scene.fault = (path) => path === '7001' && kills-- > 0 && browser.signal('SIGKILL');
  const { stdout, stderr } = await scene.run(...browser.flags);
  expect(idsIn(stdout), stderr).toEqual(['7001', '7002']);
});
