import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { vi } from 'vitest';
import { reportFailure } from '../../src/cli/exit.js';
import { createProgram } from '../../src/cli/program.js';

/** Runs `leadsieve listings` in this process, one at a time, which saves loading its libraries for each run. */
export async function runListings(cwd: string, ...args: string[]) {
  const streams = { stdout: new PassThrough(), stderr: new PassThrough() };
  const written = Promise.all([text(streams.stdout), text(streams.stderr)]);
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process, name, 'get').mockReturnValue(streams[name] as never),
  );
  const home = process.cwd();
  process.chdir(cwd);
  await createProgram()
    .parseAsync(['listings', ...args], { from: 'user' })
    .catch(reportFailure);
  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  process.chdir(home);
  for (const spy of spies) spy.mockRestore();
  for (const stream of Object.values(streams)) stream.end();
  const [stdout, stderr] = await written;
  return { code, stdout, stderr };
}
