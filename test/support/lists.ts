import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CliOptions, startCli, tempFolder } from './cli.js';
import type { Web } from './web.js';

export interface OutputRow {
  id: string;
  website: string;
  emails: string[];
  best_email: string | null;
  email_status: string;
  email_source: string | null;
  email_url: string | null;
  email_reason: string | null;
  pages_visited: number;
  [field: string]: unknown;
}

export const readJsonLines = (path: string) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as OutputRow);

/** A CSV of websites in a folder of its own, and the command that runs it. */
export class List {
  readonly out: string;

  constructor(
    websites: string[],
    private readonly web?: Web,
    readonly folder = tempFolder(),
    readonly name = 'in.csv',
  ) {
    writeFileSync(
      join(folder, name),
      `id,website\n${websites.map((site, index) => `${index},"${site}"\n`).join('')}`,
    );
    this.out = join(folder, `${name}.out.jsonl`);
  }

  start(flags: string[] = [], options: CliOptions = {}) {
    const proxy = this.web ? ['--proxy', this.web.proxyUrl] : [];
    return startCli([this.name, '--out', this.out, ...proxy, ...flags], { cwd: this.folder, ...options });
  }

  /** Runs to the end, which must be exit 0, and gives the output's rows. */
  async run(flags: string[] = [], options?: CliOptions) {
    const { code, stderr } = await this.start(flags, options).done;
    if (code !== 0) throw new Error(`Exit ${code}: ${stderr.slice(-2000)}`);
    return readJsonLines(this.out);
  }
}

/** A row in a few words: its address, or else its reason. */
export const gist = (row: OutputRow) => row.best_email ?? row.email_reason;

/** An output's rows without the one field in which two runs differ. */
export const undated = (rows: OutputRow[]) => rows.map((row) => ({ ...row, checked_at: undefined }));
