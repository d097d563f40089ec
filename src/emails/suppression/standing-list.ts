import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeFileAtomically } from '../../shared/atomic-file.js';
import { errorCode, errorLine } from '../../shared/error-code.js';
import { ProcessLock } from '../../shared/process-lock.js';
import { UsageError } from '../../shared/usage-error.js';
import { entryOf } from './entry.js';

const FORMAT = 1;
const WAIT_MS = 30_000;
const versionSchema = z.object({ format: z.number() });
const listSchema = z.object({ format: z.literal(FORMAT), entries: z.array(z.string()) });

function parsed(written: string): string {
  // As copied from a mail's header: `Ann Lee <ann@alder.example>`.
  const entry = entryOf(written.replace(/^[^<>@]*<([^<>]*)>\s*$/, '$1').trim());
  if (entry && !/\s/.test(entry)) return entry;
  throw new UsageError(
    `${JSON.stringify(written.slice(0, 60))} is no address, domain or profile. Check its spelling.`,
  );
}

/** The do-not-contact list of a storage folder, which every job in it obeys. Several processes may change it at once. */
export class StandingList {
  readonly path: string;
  private readonly folder: string;

  constructor(storageDir: string) {
    this.folder = join(storageDir, 'suppression');
    this.path = join(this.folder, 'list.json');
  }

  /** In the order in which they were added. A list that cannot be read is an error, never an empty list. */
  async entries(): Promise<string[]> {
    let stored: unknown;
    try {
      stored = JSON.parse((await readFile(this.path, 'utf8')).trim());
    } catch (error) {
      if (/^(?:ENOENT|ENOTDIR)$/.test(errorCode(error))) return [];
      throw this.unreadable(errorLine(error));
    }
    if ((versionSchema.safeParse(stored).data?.format ?? FORMAT) > FORMAT) {
      throw new UsageError(
        `The suppression list ${this.path} is from a newer leadsieve. Upgrade to open it.`,
      );
    }
    const { data } = listSchema.safeParse(stored);
    if (!data) throw this.unreadable('it is damaged');
    return data.entries;
  }

  /** Returns the entries that were not on the list. */
  async add(written: readonly string[]): Promise<string[]> {
    const entries = written.map(parsed);
    return this.change((list) => entries.filter((entry) => !list.has(entry) && list.add(entry)));
  }

  /** Returns the entries that were on the list. */
  async remove(written: readonly string[]): Promise<string[]> {
    const entries = written.map(parsed);
    return this.change((list) => entries.filter((entry) => list.delete(entry)));
  }

  private async change(edit: (list: Set<string>) => string[]): Promise<string[]> {
    const lock = await ProcessLock.acquire(
      join(this.folder, 'locks'),
      ({ pid, host }) => new UsageError(`Process ${pid} on ${host} is changing ${this.path}. Try again.`),
      WAIT_MS,
    ).catch((error: unknown) => {
      if (error instanceof UsageError) throw error;
      throw new UsageError(
        `Cannot write ${this.path} (${errorCode(error)}). Give a writable folder with --storage-dir.`,
      );
    });
    try {
      const list = new Set(await this.entries());
      const changed = edit(list);
      const content = JSON.stringify({ format: FORMAT, entries: [...list] }, null, 2);
      if (changed.length > 0) await writeFileAtomically(this.path, `${content}\n`);
      return changed;
    } finally {
      await lock.release();
    }
  }

  private unreadable(cause: string): UsageError {
    return new UsageError(
      `Cannot read the suppression list ${this.path}: ${cause}. Mend or restore it, so that nobody on it is written to.`,
    );
  }
}
