// node bench/serve.js [busy] [memory] [table] [--scale 0.1]. Measures `leadsieve serve`. The method is in docs/api.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { delayOf, footerOf, hostOf } from './sites.js';
import { MAIN, pathOf } from './trial.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' } },
});
const scaled = (size) => Math.ceil(size * values.scale);

const JOB_SITES = scaled(20_000);
const TIMED_LOOK_UPS = scaled(300);
const PAUSE_MS = 100;
const MANY_LOOK_UPS = scaled(10_000);
const MEMORY_STEP = scaled(1000);
const AT_A_TIME = 50;
const TABLE_ROWS = scaled(100_000);

/** Sites that no job has, with the address on the homepage: such a site's own time is one known delay. */
function* newSites() {
  for (let index = 1_000_000; ; index++) if (footerOf(hostOf(index), '/').includes('mailto:')) yield index;
}

/** What one look-up took beyond the site's own time. */
async function addedMs(url, index) {
  const startMs = performance.now();
  const result = await (await fetch(`${url}v1/lookup?website=https://${hostOf(index)}/`)).json();
  if (result.best_email !== `office@${hostOf(index)}`)
    throw new Error(`Wrong result: ${JSON.stringify(result)}`);
  return performance.now() - startMs - delayOf(index);
}

async function timeLookUps(label, url, sites, count) {
  const calls = [];
  for (let n = 0; n < count; n++) {
    calls.push(addedMs(url, sites.next().value));
    await sleep(PAUSE_MS);
  }
  const added = (await Promise.all(calls)).sort((a, b) => a - b);
  const at = (share) => added[Math.ceil(count * share) - 1].toFixed(0);
  console.log(
    `${label}: ${count} look-ups add ${at(0.5)} ms at the median, ${at(0.95)} ms at the 95th percentile`,
  );
}

async function startJob(url, indices) {
  const body = JSON.stringify({ websites: indices.map((index) => `https://${hostOf(index)}/`) });
  const request = { method: 'POST', body, headers: { 'content-type': 'application/json' } };
  const { id } = await (await fetch(`${url}v1/jobs`, request)).json();
  return { id, status: async () => (await fetch(`${url}v1/jobs/${id}`)).json() };
}

async function busy({ url }) {
  const sites = newSites();
  await timeLookUps('Idle', url, sites, scaled(100));
  const { status } = await startJob(url, [...Array(JOB_SITES).keys()]);
  while ((await status()).done < scaled(500)) await sleep(250);
  const [before, startMs] = [await status(), performance.now()];
  await timeLookUps(`Beside a job of ${JOB_SITES} sites`, url, sites, TIMED_LOOK_UPS);
  const after = await status();
  if (after.state !== 'running')
    throw new Error(`The job is ${after.state}, so the look-ups had no company.`);
  console.log(
    `The job did ${((after.done - before.done) / ((performance.now() - startMs) / 1000)).toFixed(0)} sites/s meanwhile`,
  );
}

async function memory({ url, pid }) {
  const [sites, residentMb] = [newSites(), []];
  let [started, done] = [0, 0];
  async function caller() {
    while (started++ < MANY_LOOK_UPS) {
      await addedMs(url, sites.next().value);
      if (++done % MEMORY_STEP > 0) continue;
      residentMb.push(
        Math.round(/^VmRSS:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))[1] / 1024),
      );
    }
  }
  await Promise.all(Array.from({ length: AT_A_TIME }, caller));
  console.log(
    `Resident MB after each ${MEMORY_STEP} look-ups, ${AT_A_TIME} at a time: ${residentMb.join(', ')}`,
  );
}

/** To crawl so many sites would take minutes, so one site's record is copied for all of them. */
async function table({ url }, folder) {
  const model = newSites().next().value;
  const indices = Array.from({ length: TABLE_ROWS }, (_, n) => model + n);
  const [one, all] = [await startJob(url, [model]), await startJob(url, indices)];
  await fetch(`${url}v1/jobs/${all.id}/pause`, { method: 'POST' });
  while ((await one.status()).state !== 'finished') await sleep(100);
  const recordsOf = ({ id }) => join(folder, 'jobs', id, 'records.jsonl');
  const record = readFileSync(recordsOf(one), 'utf8');
  writeFileSync(
    recordsOf(all),
    indices.map((index) => record.replaceAll(hostOf(model), hostOf(index))).join(''),
  );

  const page = async (query = '') => (await fetch(`${url}app/jobs/${all.id}/rows?${query}`)).json();
  async function time(label, task) {
    const startMs = performance.now();
    await task();
    console.log(`${TABLE_ROWS} rows, ${label}: ${(performance.now() - startMs).toFixed(0)} ms`);
  }
  await time('the first page', page);
  await time('reading the rest', async () => {
    while ((await page()).unread > 0);
  });
  await time('the last page', () => page('show=found&page=2000'));
  await time('a search', () => page(`q=office@${hostOf(indices.at(-1))}`));
  await time('all as CSV', async () =>
    (await fetch(`${url}v1/jobs/${all.id}/results?format=csv`)).arrayBuffer(),
  );
  if ((await page()).counts.found !== TABLE_ROWS) throw new Error('Not every row has its address.');
}

/** Starts a program that prints its address. */
async function start(...args) {
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  return { child, pid: child.pid, url: /http:\S+/.exec(String(await once(child.stdout, 'data')))[0] };
}

const SCENARIOS = { busy, memory, table };
if (!(values.scale > 0) || !positionals.every((name) => Object.hasOwn(SCENARIOS, name)))
  throw new Error(`Give any of ${Object.keys(SCENARIOS).join(', ')}, and a --scale above 0.`);
const web = await start(pathOf('server.js'));
for (const name of positionals.length > 0 ? positionals : Object.keys(SCENARIOS)) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const server = await start(
    MAIN,
    'serve',
    '--port',
    '0',
    '--proxy',
    web.url,
    '--storage-dir',
    folder,
    '--log-level',
    'error',
  );
  try {
    await SCENARIOS[name](server, folder);
  } finally {
    server.child.kill();
    await once(server.child, 'exit');
    rmSync(folder, { recursive: true, force: true });
  }
}
web.child.kill();
