import { randomBytes, randomInt } from 'node:crypto';
import { mkdir, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, ownIdentity, pidOf } from './process-identity.js';

const HEARTBEAT_MS = 2000;
const SILENCE_OF_THE_DEAD_MS = 10_000;
const ATTEMPTS = 4;
const CLAIM = /^(\d+_\d+)\.[\da-f]+@(.+)$/;

export interface LockHolder {
  pid: number;
  host: string;
}

const thisHost = (): string => encodeURIComponent(hostname());

async function lastBeatMs(path: string): Promise<number> {
  return stat(path).then(
    ({ mtimeMs }) => mtimeMs,
    () => 0,
  );
}

/** Another machine's or container's process cannot be looked up, so it is alive if its heart beats again. */
async function beatsAgain(path: string): Promise<boolean> {
  const first = await lastBeatMs(path);
  const deadline = Math.min(first, Date.now()) + SILENCE_OF_THE_DEAD_MS;
  while (Date.now() < deadline) {
    await sleep(HEARTBEAT_MS / 4);
    if ((await lastBeatMs(path)) > first) return true;
  }
  return false;
}

/** The live claims in a lock folder, and the dead ones' paths. */
async function readClaims(folder: string, except?: string): Promise<{ live: LockHolder[]; dead: string[] }> {
  const claims = { live: [] as LockHolder[], dead: [] as string[] };
  for (const name of await readdir(folder).catch(() => [])) {
    const [, identity, host] = CLAIM.exec(name) ?? [];
    if (!identity || !host || name === except) continue;
    const isAlive = host === thisHost() ? isRunning(identity) : await beatsAgain(join(folder, name));
    if (isAlive) claims.live.push({ pid: pidOf(identity), host });
    else claims.dead.push(join(folder, name));
  }
  return claims;
}

/**
 * A lock that a dead process does not keep. Each contender writes a claim of its own and then looks for
 * others, so none ever has to take over another's file, which two could do at once.
 */
export class ProcessLock {
  private readonly heartbeat: NodeJS.Timeout;

  private constructor(private readonly path: string) {
    const beat = (): void => void utimes(path, new Date(), new Date()).catch(() => undefined);
    this.heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  }

  /** Takes the lock, or throws what `refuse` makes of its holder once `waitMs` have passed. */
  static async acquire(
    folder: string,
    refuse: (holder: LockHolder) => Error,
    waitMs = 0,
  ): Promise<ProcessLock> {
    const deadline = Date.now() + waitMs;
    await mkdir(folder, { recursive: true });
    const name = `${ownIdentity()}.${randomBytes(4).toString('hex')}@${thisHost()}`;
    for (let attempt = 1; ; attempt++) {
      await writeFile(join(folder, name), '');
      const { live, dead } = await readClaims(folder, name);
      await Promise.all(dead.map((path) => rm(path, { force: true })));
      if (!live[0]) return new ProcessLock(join(folder, name));
      await rm(join(folder, name), { force: true });
      if (attempt >= ATTEMPTS && Date.now() >= deadline) throw refuse(live[0]);
      // Two that start together see each other, and both step back.
      await sleep(randomInt(20, 200));
    }
  }

  static async holderOf(folder: string): Promise<LockHolder | undefined> {
    return (await readClaims(folder)).live[0];
  }

  async release(): Promise<void> {
    clearInterval(this.heartbeat);
    await rm(this.path, { force: true });
  }
}
