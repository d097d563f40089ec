import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { measure } from './measure.js';
import { expectedAddress } from './sites.js';

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const MAIN = pathOf('../dist/main.js');

/** One program's run over a list of hosts, in a folder of its own. */
export class Trial {
  constructor(hosts, { folder, proxyUrl }) {
    this.hosts = hosts;
    this.proxyUrl = proxyUrl;
    this.cwd = mkdtempSync(join(folder, 'run-'));
    this.tmp = join(this.cwd, 'tmp');
    mkdirSync(this.tmp);
    writeFileSync(join(this.cwd, 'sites.txt'), hosts.map((host) => `https://${host}/\n`).join(''));
  }

  run(command, killAfterMs) {
    return measure(command, { cwd: this.cwd, env: { TMPDIR: this.tmp }, killAfterMs });
  }

  leadsieve(flags = [], killAfterMs) {
    return this.run(
      [process.execPath, MAIN, 'sites.txt', '--out', 'out.jsonl', '--proxy', this.proxyUrl, ...flags],
      killAfterMs,
    );
  }

  plainCrawlee(flags) {
    const peer = pathOf('peers/plain-crawlee.js');
    return this.run([
      process.execPath,
      peer,
      'sites.txt',
      '--out',
      'out.jsonl',
      '--proxy',
      this.proxyUrl,
      ...flags,
    ]);
  }

  peer(interpreter, file, ...numbers) {
    return this.run([
      interpreter,
      pathOf(`peers/${file}`),
      'sites.txt',
      'out.jsonl',
      this.proxyUrl,
      ...numbers.map(String),
    ]);
  }

  get output() {
    return readFileSync(join(this.cwd, 'out.jsonl'), 'utf8');
  }

  get undatedOutput() {
    return this.output.replaceAll(/"checked_at":"[^"]+"/g, '');
  }

  get rows() {
    return this.output
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }

  countFound() {
    return this.rows.filter(({ best_email }) => best_email).length;
  }

  countRight(withBrowser) {
    const answers = new Map(this.rows.map(({ website, best_email }) => [new URL(website).host, best_email]));
    return this.hosts.filter((host) => (answers.get(host) ?? null) === expectedAddress(host, withBrowser))
      .length;
  }
}
