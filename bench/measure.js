// Runs a program and measures it through /proc, so on Linux only.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';

const MS_PER_CLOCK_TICK = 10;

function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

const megabytes = (text, field) =>
  Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(text)?.[1] ?? 0) / 1024;

/** Notes the processor time of a process and of all under it. Nobody waits for Chromium's renderers, so only sampling sees them. */
function sampleCpu(pid, msByPid) {
  const fields = procFile(pid, 'stat').split(') ')[1]?.split(' ');
  if (!fields) return;
  msByPid.set(pid, (Number(fields[11]) + Number(fields[12])) * MS_PER_CLOCK_TICK);
  for (const child of childrenOf(pid)) sampleCpu(child, msByPid);
}

function childrenOf(pid) {
  try {
    const lists = readdirSync(`/proc/${pid}/task`).map((thread) => procFile(pid, `task/${thread}/children`));
    return lists.join(' ').match(/\d+/g) ?? [];
  } catch {
    return [];
  }
}

/** The processes whose command line names a folder: a run's Chromium, by its profile. */
export function processesUsing(folder) {
  return readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && procFile(pid, 'cmdline').includes(folder));
}

/** Peak memory is the program's own. Processor time includes Chromium's. */
export async function measure([program, ...args], { cwd, env, killAfterMs }) {
  const [startMs, msByPid] = [performance.now(), new Map()];
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let [peakMb, stderr] = [0, ''];
  child.stderr.on('data', (text) => (stderr = (stderr + text).slice(-2000)));
  const sampler = setInterval(() => {
    peakMb = Math.max(peakMb, megabytes(procFile(child.pid, 'status'), 'VmHWM'));
    sampleCpu(child.pid, msByPid);
  }, 200);
  const killer = killAfterMs && setTimeout(() => child.kill('SIGKILL'), killAfterMs);
  const [code, signal] = await once(child, 'exit');
  clearInterval(sampler);
  clearTimeout(killer);
  if (code !== 0 && !(killAfterMs && signal))
    throw new Error(`${args.join(' ')} ended with ${code ?? signal}:\n${stderr}`);
  return {
    seconds: (performance.now() - startMs) / 1000,
    cpuMs: [...msByPid.values()].reduce((sum, ms) => sum + ms, 0),
    peakMb,
    wasKilled: !!signal,
  };
}
