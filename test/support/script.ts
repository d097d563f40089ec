import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs an ES module in a new process, which must end by itself, and gives what it printed. */
export async function runScript(code: string, cwd?: string) {
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], {
    cwd,
  });
  return stdout.trim();
}
