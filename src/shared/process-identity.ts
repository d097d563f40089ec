import { readFileSync } from 'node:fs';
import { errorCode } from './error-code.js';

/** The state and start time that Linux reports for a process. */
function statOf(pid: number): { state?: string; startTime?: string } {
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
  return `${process.pid}_${statOf(process.pid).startTime ?? 0}`;
}

export function pidOf(identity: string): number {
  return Number.parseInt(identity, 10);
}

export function isRunning(identity: string): boolean {
  try {
    process.kill(pidOf(identity), 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return false;
  }
  const { state, startTime } = statOf(pidOf(identity));
  return state !== 'Z' && (startTime === undefined || identity.endsWith(`_${startTime}`));
}
