// npm run bench [-- SCENARIO… | FOLDER_OF_SAVED_SITES]. The method is in docs/benchmarks.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { saved, SCENARIOS } from './scenarios.js';
import { pathOf } from './trial.js';

const names = process.argv.length > 2 ? process.argv.slice(2) : ['http', 'browser'];
const others = names.filter((name) => !Object.hasOwn(SCENARIOS, name));
// npm runs a script in the package's folder, and says where the user was.
const savedFolders = others.map((name) => resolve(process.env.INIT_CWD ?? '.', name));
if (savedFolders.length > 1 || !savedFolders.every(existsSync)) {
  console.error(`Name one folder of saved sites, or any of: ${Object.keys(SCENARIOS).join(', ')}`);
  process.exit(2);
}

const server = spawn(process.execPath, [pathOf('server.js'), ...savedFolders], {
  stdio: ['pipe', 'pipe', 'inherit'],
});
const proxyUrl = String(await once(server.stdout, 'data')).trim();
const folder = mkdtempSync(join(tmpdir(), 'bench-'));
try {
  for (const name of names)
    await (others.includes(name) ? saved : SCENARIOS[name])({
      folder,
      proxyUrl,
      savedFolder: savedFolders[0],
    });
} finally {
  server.kill();
  rmSync(folder, { recursive: true, force: true });
}
