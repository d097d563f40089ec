import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const MAIN =
  process.env.LEADSIEVE_MAIN ?? fileURLToPath(new URL('../../dist/main.js', import.meta.url));

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder that is removed after the test file. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ls-test-'));
  folders.push(folder);
  return folder;
}

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  stdin?: string | Buffer;
  /** Shell commands to run first, such as a `ulimit`. */
  before?: string;
}

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Starts the built CLI. `output` grows while it runs. */
export function startCli(args: string[], { cwd = tempFolder(), env, stdin, before }: CliOptions = {}) {
  const command = [process.execPath, MAIN, ...args];
  const [program, ...rest] = before ? ['bash', '-c', `${before}; exec "$@"`, 'bash', ...command] : command;
  const child = spawn(program!, rest, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => undefined).end(stdin);
  const done = new Promise<CliResult>((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return { child, output, done };
}

export function runCli(args: string[], options?: CliOptions) {
  return startCli(args, options).done;
}
