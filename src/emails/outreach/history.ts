import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { writeFileAtomically } from '../../shared/atomic-file.js';
import { parseEmbeddedJson } from '../../shared/json-ld.js';
import { ProcessLock } from '../../shared/process-lock.js';
import { UsageError } from '../../shared/usage-error.js';
import { addressKey } from '../read/fields/emails/address.js';

const FORMAT = 1;
const WAIT_MS = 10_000;
const entrySchema = z.object({ format: z.literal(FORMAT), digests: z.array(z.string()) });

/** What an address is known by in the history, which so holds no address that anyone could read. */
export function digestOf(address: string): string {
  return createHash('sha256').update(addressKey(address.toLowerCase())).digest('base64url').slice(0, 16);
}

/** The addresses that earlier outreach files held: one entry for each file, so that deleting an entry undoes it. */
export class OutreachHistory {
  readonly folder: string;

  constructor(storageDir: string) {
    this.folder = join(storageDir, 'outreach');
  }

  /** Two runs at once would each take the same address for a new one. */
  lock(): Promise<ProcessLock> {
    return ProcessLock.acquire(
      join(this.folder, 'locks'),
      ({ pid, host }) =>
        new UsageError(
          `Process ${pid} on ${host} is writing an outreach file with --only-new. Wait for it to end.`,
        ),
      WAIT_MS,
    );
  }

  async digests(): Promise<Set<string>> {
    const digests = new Set<string>();
    for (const name of existsSync(this.folder) ? await readdir(this.folder) : []) {
      // macOS leaves hidden twins of files on some drives.
      if (!name.endsWith('.json') || name.startsWith('.')) continue;
      const path = join(this.folder, name);
      const entry = entrySchema.safeParse(parseEmbeddedJson(await readFile(path, 'utf8'))).data;
      if (!entry)
        throw new UsageError(
          `${path} is damaged, or from a newer leadsieve. Upgrade, or delete it to have its addresses count as new.`,
        );
      for (const digest of entry.digests) digests.add(digest);
    }
    return digests;
  }

  /** Notes one file's addresses, and returns the entry's path. */
  async add(out: string, digests: Iterable<string>): Promise<string> {
    const writtenAt = new Date().toISOString();
    const label = basename(out)
      .replace(/[^\p{L}\p{N}-]+/gu, '-')
      .slice(0, 40);
    const path = join(
      this.folder,
      `${writtenAt.slice(0, 19).replaceAll(':', '')}-${label}-${randomBytes(3).toString('hex')}.json`,
    );
    await mkdir(this.folder, { recursive: true });
    await writeFileAtomically(path, JSON.stringify({ format: FORMAT, writtenAt, digests: [...digests] }));
    return path;
  }
}
