import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { errorCode } from './error-code.js';

const SYSTEM_TIMEOUT_MS = 10_000;
const UNIT_SECONDS = [1, 60, 3600, 86_400];

/** The state and start time that Linux reports for a process. */
function statOf(pid: number): { state?: string; startTime?: string } {
  if (process.platform !== 'linux') return {};
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { state: fields[0], startTime: fields[19] };
  } catch {
    return {};
  }
}

/** Names this process in a file name. The start time tells it from a later one that gets the same id. */
export function ownIdentity(): string {
  return `${process.pid}_${statOf(process.pid).startTime ?? Math.round(performance.timeOrigin)}`;
}

export function pidOf(identity: string): number {
  return Number.parseInt(identity, 10);
}

/** `unsure` where a process has that id, and only Linux could say whether it is still the same one. */
export function stateOf(identity: string): 'running' | 'gone' | 'unsure' {
  const pid = pidOf(identity);
  if (pid === process.pid) return identity === ownIdentity() ? 'running' : 'gone';
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return 'gone';
  }
  const { state, startTime } = statOf(pid);
  if (startTime === undefined) return 'unsure';
  return state !== 'Z' && identity.endsWith(`_${startTime}`) ? 'running' : 'gone';
}

export function isRunning(identity: string): boolean {
  return stateOf(identity) !== 'gone';
}

/** When a process started, to a second, or undefined if the system does not say. It takes a program to ask. */
export async function startTimeOf(pid: number): Promise<number | undefined> {
  const age = `[int]((Get-Date).ToUniversalTime() - (Get-Process -Id ${pid}).StartTime.ToUniversalTime()).TotalSeconds`;
  const [program, args] =
    process.platform === 'win32'
      ? ['powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', age]]
      : ['ps', ['-o', 'etime=', '-p', String(pid)]];
  const answer = await promisify(execFile)(program, args, {
    timeout: SYSTEM_TIMEOUT_MS,
    windowsHide: true,
  }).catch(() => undefined);
  // Seconds, or `[[days-]hours:]minutes:seconds`.
  const parts = answer?.stdout.match(/\d+/g)?.reverse();
  const seconds = parts?.reduce((sum, part, at) => sum + Number(part) * (UNIT_SECONDS[at] ?? 0), 0);
  return seconds === undefined ? undefined : Date.now() - seconds * 1000;
}
