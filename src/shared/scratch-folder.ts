import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRunning, ownIdentity } from './process-identity.js';

const NAME = /^leadsieve-(\d+_\d+)-\w{6}$/;

// A browser on its way out may still be writing.
const removeFolder = (path: string): Promise<void> =>
  rm(path, { recursive: true, force: true, maxRetries: 5 });

/** A temporary folder named for its process, so that a later run can remove what a killed one left. */
export class ScratchFolder {
  private constructor(readonly path: string) {}

  static async create(parent = tmpdir()): Promise<ScratchFolder> {
    await ScratchFolder.sweep(parent);
    return new ScratchFolder(await mkdtemp(join(parent, `leadsieve-${ownIdentity()}-`)));
  }

  static async sweep(parent = tmpdir()): Promise<void> {
    for (const name of await readdir(parent).catch(() => [])) {
      const owner = NAME.exec(name)?.[1];
      // Another user's folder cannot be removed, and is no reason to stop.
      if (owner && !isRunning(owner)) await removeFolder(join(parent, name)).catch(() => undefined);
    }
  }

  async remove(): Promise<void> {
    await removeFolder(this.path);
  }
}
