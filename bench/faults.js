// node bench/faults.js [RUNS [FIRST]]: breaks the proxy, the resolver or the browser at a seeded moment of each run.
// After one plain rerun, the output must be that of the undisturbed run.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

const [runs = 200, first = 0] = process.argv.slice(2).map(Number);
// A run mostly waits, for a retry or for the fault to end.
const lanes = Math.min(runs, availableParallelism() * 3);
const seeds = Array.from({ length: runs }, (_, index) => first + index);
const table = {};

async function runLane(lane) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const own = seeds.filter((seed) => seed % lanes === lane).map(String);
  const env = { ...process.env, TMPDIR: folder };
  const child = fork(new URL('faults/lane.js', import.meta.url), own, {
    env,
    stdio: [0, 'ignore', 2, 'ipc'],
  });
  child.on('message', ({ seed, part, fault, didStrike, wasRightAtOnce, difference }) => {
    const row = (table[part] ??= { runs: 0, struck: 0, 'equal at once': 0, 'equal after a rerun': 0 });
    row.runs++;
    row.struck += didStrike;
    row['equal at once'] += wasRightAtOnce;
    row['equal after a rerun'] += !difference;
    if (difference) console.log(`WRONG: run ${seed}, ${part} ${fault}: ${difference}`);
  });
  await once(child, 'exit');
  rmSync(folder, { recursive: true, force: true });
}

await Promise.all(Array.from({ length: lanes }, (_, lane) => runLane(lane)));
console.table(table);
const equal = Object.values(table).reduce((sum, row) => sum + row['equal after a rerun'], 0);
console.log(`${equal} of ${runs} outputs equal the undisturbed run's`);
process.exitCode = equal === runs ? 0 : 1;
