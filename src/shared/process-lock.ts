import { randomInt } from 'node:crypto';
import { mkdir, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeFile } from './busy-file.js';
import { HEARTBEAT_MS, type LockHolder, newClaimName, readClaims } from './lock-claims.js';

export type { LockHolder } from './lock-claims.js';

const ATTEMPTS = 4;

/**
 * A lock that a dead process does not keep. Each contender writes a claim of its own and then looks for
 * others, so none ever has to take over another's file, which two could do at once. The lock
 * packages on npm do take over, and go by a file's age alone, so they rob a holder that is only suspended.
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
    for (let attempt = 1; ; attempt++) {
      // On Windows, a removed file's name is not free until every reader has closed it.
      const name = newClaimName();
      await writeFile(join(folder, name), '');
      const { live, dead } = await readClaims(folder, { except: name, isThorough: attempt === ATTEMPTS });
      await Promise.all(dead.map(removeFile));
      if (!live[0]) return new ProcessLock(join(folder, name));
      await removeFile(join(folder, name));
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
    await removeFile(this.path);
  }
}
