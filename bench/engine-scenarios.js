// What a long-lived engine and its memory save, and what the memory costs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SiteMemory } from '../dist/emails/index.js';
import { openFinder } from '../dist/index.js';
import { demand, round } from './figures.js';
import { hostOf } from './sites.js';
import { Trial } from './trial.js';

const hostsFrom = (first, length, health) =>
  Array.from({ length }, (_, index) => hostOf(first + index, health));

/** The first call loads Playwright and starts Chromium. */
async function warm({ proxyUrl }) {
  // These answer at once. The invented delay would be most of a warm call.
  const rendered = hostsFrom(0, 10, 'instant');
  const finder = await openFinder({ proxy: [proxyUrl] });
  const timesMs = [];
  for (const host of rendered) {
    const startMs = performance.now();
    const { email_source } = await finder.find(host);
    if (email_source === 'browser_homepage') timesMs.push(performance.now() - startMs);
  }
  await finder.close();
  const [coldMs, ...warmMs] = timesMs;
  const medianMs = warmMs.toSorted((a, b) => a - b)[4];
  demand(
    timesMs.length === 10 && medianMs < coldMs / 3,
    `a find that needs the browser takes ${round(coldMs, 0)} ms cold, and ${round(medianMs, 0)} ms warm`,
  );
}

async function overlap(place) {
  const [first, second] = [new Trial(hostsFrom(0, 500), place), new Trial(hostsFrom(150, 500), place)];
  const flags = ['--storage-dir', join(first.cwd, 'storage')];
  const runs = [await first.leadsieve(flags)];
  const secondStart = new Date().toISOString();
  runs.push(await second.leadsieve(flags));
  const searched = second.rows.filter(({ checked_at }) => checked_at >= secondStart).length;
  demand(
    searched === 150 && second.countRight(true) === 500,
    `with 70% overlap, ${searched} of 500 sites are searched, in ${round(runs[1].seconds)} s against ${round(runs[0].seconds)}`,
  );
}

async function memory(place) {
  const [without, beside] = [new Trial(hostsFrom(0, 100), place), new Trial(hostsFrom(0, 100), place)];
  const plain = await without.leadsieve(['--no-browser']);
  const jobs = join(without.cwd, 'storage/jobs');
  const sample = JSON.parse(
    readFileSync(join(jobs, readdirSync(jobs)[0], 'records.jsonl'), 'utf8').split('\n')[0],
  );
  const filled = SiteMemory.open(join(beside.cwd, 'storage'));
  for (let index = 0; index < 1_000_000; index++) {
    const key = hostOf(index, 'known');
    await filled.remember({ ...sample, site: { key, url: `https://${key}/` } });
  }
  const loaded = await beside.leadsieve(['--no-browser']);
  const [moreSeconds, moreMb] = [loaded.seconds - plain.seconds, loaded.peakMb - plain.peakMb];
  demand(
    moreSeconds < 2 && moreMb < 100,
    `a million remembered sites add ${round(moreSeconds)} s and ${round(moreMb, 0)} MB to a run of 100`,
  );
}

export const ENGINE_SCENARIOS = { warm, overlap, memory };
