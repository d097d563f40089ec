// npm run bench [-- SCENARIO…]. The method is in docs/benchmarks.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SCENARIOS } from './scenarios.js';
import { pathOf } from './trial.js';

const names = process.argv.length > 2 ? process.argv.slice(2) : ['http', 'browser'];
if (!names.every((name) => Object.hasOwn(SCENARIOS, name))) {
  console.error(`Name any of: ${Object.keys(SCENARIOS).join(', ')}`);
  process.exit(2);
}

const server = spawn(process.execPath, [pathOf('server.js')], { stdio: ['pipe', 'pipe', 'inherit'] });
const proxyUrl = String(await once(server.stdout, 'data')).trim();
const folder = mkdtempSync(join(tmpdir(), 'bench-'));
try {
  for (const name of names) await SCENARIOS[name]({ folder, proxyUrl });
} finally {
  server.kill();
  rmSync(folder, { recursive: true, force: true });
}
