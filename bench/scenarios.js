import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { capacityFor } from '../dist/emails/engine/capacity.js';
import { ENGINE_SCENARIOS } from './engine-scenarios.js';
import { demand, round } from './figures.js';
import { processesUsing } from './measure.js';
import { savedHosts } from './saved-sites.js';
import { hostOf, seeded } from './sites.js';
import { MAIN, Trial } from './trial.js';

const { requests, tabs } = capacityFor({ browser: true });
const node = process.execPath;
const python = ['/usr/bin/python3', 'python3'].find(
  (program) => spawnSync(program, ['-c', 'import scrapy']).status === 0,
);
const hosts = (length, health) => Array.from({ length }, (_, index) => hostOf(index, health));

/**
 * Runs each contender on the same list, counts its answers, and prints the table. The first is leadsieve.
 * Those that are `repeated` take turns three times and show their median, since one short run is noisy.
 */
async function race(list, [counted, count], contenders, place, repeated = []) {
  const runs = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (const name of [...repeated, ...repeated, ...Object.keys(contenders)]) {
    const trial = new Trial(list, place);
    runs[name].push({ ...(await contenders[name](trial)), answers: count(trial) });
  }
  const table = {};
  let ourRate;
  for (const [name, each] of Object.entries(runs)) {
    const { seconds, cpuMs } = each.toSorted((a, b) => a.seconds - b.seconds)[each.length >> 1];
    const rate = list.length / seconds;
    ourRate ??= rate;
    table[name] = {
      [counted]: Math.min(...each.map(({ answers }) => answers)),
      seconds: each.map((run) => round(run.seconds)).join(' '),
      'sites/s': round(rate),
      'CPU ms/site': round(cpuMs / list.length),
      'peak MB': round(Math.max(...each.map(({ peakMb }) => peakMb)), 0),
      'leadsieve is': `${round(ourRate / rate, 2)}x`,
    };
  }
  console.table(table);
  return table;
}

/** A race on invented sites, whose answers are known. */
async function compare(list, withBrowser, ...rest) {
  const table = await race(list, ['right', (trial) => trial.countRight(withBrowser)], ...rest);
  demand(table.leadsieve.right === list.length, "all of leadsieve's answers are right");
}

async function http(place) {
  console.log(`Levels 1 and 2: 1,500 sites, ${requests} requests at a time`);
  const contenders = {
    leadsieve: (trial) => trial.leadsieve(['--no-browser', '--concurrency', String(requests)]),
    floor: (trial) => trial.peer(node, 'floor.js', requests),
    ...(python && { Scrapy: (trial) => trial.peer(python, 'spider.py', requests) }),
    'plain Crawlee': (trial) => trial.plainCrawlee(['--no-browser', '--concurrency', String(requests)]),
  };
  await compare(hosts(1500), false, contenders, place, ['leadsieve', 'floor', ...(python ? ['Scrapy'] : [])]);
}

const ALL_LEVELS = {
  leadsieve: (trial) => trial.leadsieve(),
  'plain Crawlee': (trial) =>
    trial.plainCrawlee(['--concurrency', String(requests), '--browser-concurrency', String(tabs)]),
};

export async function saved(place) {
  const list = savedHosts(place.savedFolder);
  if (list.length === 0) return demand(false, `${place.savedFolder} has no HOST/index.html in it`);
  console.log(`All three levels: ${list.length} saved sites, default flags`);
  await race(list, ['found', (trial) => trial.countFound()], ALL_LEVELS, place, ['leadsieve']);
}

async function browser(place, health = 'live') {
  console.log(`All three levels: 400 ${health} sites, ${requests} requests and ${tabs} tabs at a time`);
  await compare(hosts(400, health), true, ALL_LEVELS, place, ['leadsieve']);
}

const scripted = (place) => browser(place, 'scripted');

async function long(place) {
  for (const length of [2000, 20_000]) {
    console.log(`Levels 1 and 2: ${length} sites, default flags`);
    await compare(hosts(length), false, { leadsieve: (trial) => trial.leadsieve(['--no-browser']) }, place);
  }
}

async function dead(place) {
  console.log('1,000 sites, of which 15% are dead and 15% hang');
  const healthOf = (draw) => (draw < 0.15 ? 'dead' : draw < 0.3 ? 'hanging' : 'live');
  const list = Array.from({ length: 1000 }, (_, index) => hostOf(index, healthOf(seeded(index, 3))));
  await compare(list, true, { leadsieve: (trial) => trial.leadsieve() }, place);
}

async function rows(place) {
  console.log('Lists with nothing to crawl');
  const table = {};
  for (const length of [100_000, 1_000_000]) {
    const trial = new Trial([], place);
    const lineOf = (n) =>
      `${n},Joinery ${n},+44 20 7946 0${n % 1000},${n % 2 ? 'N/A' : `https://facebook.com/joinery${n}`}\n`;
    writeFileSync(join(trial.cwd, 'rows.csv'), 'id,name,phone,website\n');
    for (let first = 0; first < length; first += 10_000) {
      appendFileSync(
        join(trial.cwd, 'rows.csv'),
        Array.from({ length: 10_000 }, (_, n) => lineOf(first + n)).join(''),
      );
    }
    for (const [step, argument] of Object.entries({
      run: 'rows.csv',
      resume: 'rows.csv',
      export: 'export',
    })) {
      const { seconds, peakMb } = await trial.run([node, MAIN, argument, '--out', 'out.csv']);
      table[step] = {
        ...table[step],
        [`s at ${length}`]: round(seconds),
        [`MB at ${length}`]: round(peakMb, 0),
      };
    }
  }
  console.table(table);
}

async function kills(place) {
  console.log('20 SIGKILLs at seeded moments, browser on');
  const [whole, killed] = [new Trial(hosts(1500), place), new Trial(hosts(1500), place)];
  await whole.leadsieve();
  let landed = 0;
  for (let kill = 0; kill < 20; kill++)
    landed += (await killed.leadsieve([], 200 + 4800 * seeded(kill, 4))).wasKilled;
  await killed.leadsieve();
  demand(landed === 20, `${landed} kills hit a running job`);
  demand(
    killed.undatedOutput === whole.undatedOutput && whole.countRight(true) === 1500,
    "the output is the uninterrupted run's, checked_at aside",
  );
  demand(
    processesUsing(killed.tmp).length + readdirSync(killed.tmp).length === 0,
    'no Chromium or profile is left',
  );
}

export const SCENARIOS = { http, browser, scripted, long, dead, rows, kills, ...ENGINE_SCENARIOS };
