import { randomBytes } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ownIdentity, pidOf, startTimeOf, stateOf } from './process-identity.js';

/** How often a holder touches its claim. */
export const HEARTBEAT_MS = 2000;
const SILENCE_OF_THE_DEAD_MS = 10_000;
/** The system gives a start time to a second. */
const CLOCK_SLACK_MS = 1500;
const CLAIM = /^(\d+_\d+)\.[\da-f]+@(.+)$/;

export interface LockHolder {
  pid: number;
  host: string;
}

interface Search {
  /** The searcher's own claim. */
  except?: string;
  /** Waits for another beat, where a recent one would otherwise count as a sign of life. */
  isThorough?: boolean;
}

const thisHost = (): string => encodeURIComponent(hostname());

export const newClaimName = (): string => `${ownIdentity()}.${randomBytes(4).toString('hex')}@${thisHost()}`;

async function lastBeatMs(path: string): Promise<number> {
  return stat(path).then(
    ({ mtimeMs }) => mtimeMs,
    () => 0,
  );
}

async function beatsAgain(path: string): Promise<boolean> {
  const first = await lastBeatMs(path);
  const deadline = Math.min(first, Date.now()) + SILENCE_OF_THE_DEAD_MS;
  while (Date.now() < deadline) {
    await sleep(HEARTBEAT_MS / 4);
    const latest = await lastBeatMs(path);
    if (latest !== first) return latest > first;
  }
  return false;
}

async function isAlive(
  path: string,
  identity: string,
  host: string,
  { isThorough }: Search,
): Promise<boolean> {
  // Another machine's or container's process cannot be looked up.
  if (host !== thisHost()) return beatsAgain(path);
  const state = stateOf(identity);
  if (state !== 'unsure') return state === 'running';
  const lastBeat = await lastBeatMs(path);
  if (isThorough ? await beatsAgain(path) : Date.now() - lastBeat < SILENCE_OF_THE_DEAD_MS) return true;
  // A silent holder may only be suspended. A process that started after the last beat merely has its id.
  return lastBeat > 0 && ((await startTimeOf(pidOf(identity))) ?? Infinity) < lastBeat + CLOCK_SLACK_MS;
}

/** The live claims in a lock folder, and the dead ones' paths. */
export async function readClaims(
  folder: string,
  search: Search = {},
): Promise<{ live: LockHolder[]; dead: string[] }> {
  const claims = { live: [] as LockHolder[], dead: [] as string[] };
  for (const name of await readdir(folder).catch(() => [])) {
    const [, identity, host] = CLAIM.exec(name) ?? [];
    if (!identity || !host || name === search.except) continue;
    const path = join(folder, name);
    if (await isAlive(path, identity, host, search)) claims.live.push({ pid: pidOf(identity), host });
    else claims.dead.push(path);
  }
  return claims;
}
