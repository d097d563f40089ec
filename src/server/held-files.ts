import { randomUUID } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ScratchFolder } from '../shared/scratch-folder.js';
import { LIMITS } from './limits.js';
import { Refusal } from './refusal.js';

/** Enough for those in flight, and as many again that wait for their user. */
const KEPT = 2 * LIMITS.uploadsAtOnce;
/** They hold people's details, which neither `forget` nor a later objection reaches here. */
const LIFETIME_MS = 30 * 60_000;

/** Files that are kept from one request to a later one. A name that a user gave is only a title, never part of a path. */
export class HeldFiles {
  private readonly titles = new Map<string, string>();

  private constructor(private readonly scratch: ScratchFolder) {}

  static async open(): Promise<HeldFiles> {
    return new HeldFiles(await ScratchFolder.create());
  }

  /** Gives `write` an empty folder. The oldest folder makes room for it. */
  async add<T>(title: string, write: (folder: string, id: string) => Promise<T>): Promise<T> {
    const id = randomUUID();
    const folder = join(this.scratch.path, id);
    try {
      await mkdir(folder, { recursive: true });
      const written = await write(folder, id);
      this.titles.set(id, title);
      setTimeout(() => void this.remove(id).catch(() => undefined), LIFETIME_MS).unref();
      for (const old of [...this.titles.keys()].slice(0, -KEPT)) await this.remove(old);
      return written;
    } catch (error) {
      await this.remove(id);
      throw error;
    }
  }

  find(id: string): { title: string; folder: string } {
    const title = this.titles.get(id);
    if (title !== undefined) return { title, folder: join(this.scratch.path, id) };
    throw new Refusal(
      'not_found',
      'The server no longer has this file.',
      'Start again from the step before.',
    );
  }

  async remove(id: string): Promise<void> {
    this.titles.delete(id);
    await rm(join(this.scratch.path, id), { recursive: true, force: true, maxRetries: 5 });
  }

  close(): Promise<void> {
    return this.scratch.remove();
  }
}
