import type { KeyValueStore } from '@crawlee/core';
import { z } from 'zod';
import type { Settings } from './job-state.js';

const KEY = 'suppress-files';
const FORMAT = 1;
/** Stands for the list of a run that kept only its entries, as release 0.2.0 did. */
export const UNNAMED_LIST = '';

const storedSchema = z.object({ format: z.literal(FORMAT), files: z.array(z.string()) });

function filesOf({ suppressFiles, suppressed }: Settings): string[] {
  return suppressFiles.length === 0 && suppressed.length > 0 ? [UNNAMED_LIST] : suppressFiles;
}

/** The `--suppress` files that a job was last written with. They are kept apart from its state, since `export` holds no lock. */
export class SuppressFiles {
  constructor(private readonly store: KeyValueStore) {}

  /** Keeps the files of a run whose settings are about to be replaced. It may have ended before it wrote. */
  async carryOver(settings: Settings): Promise<void> {
    const last = await this.read();
    await this.save(last, [...new Set([...last, ...filesOf(settings)])]);
  }

  /** Notes that the job has been written under these settings. Returns the files that it had last time, and now lacked. */
  async written(settings: Settings): Promise<string[]> {
    const [last, files] = [await this.read(), filesOf(settings)];
    // A storage folder that may only be read can still be exported.
    await this.save(last, files).catch(() => undefined);
    return last.filter((file) => (file === UNNAMED_LIST ? files.length === 0 : !files.includes(file)));
  }

  private async read(): Promise<string[]> {
    return storedSchema.safeParse(await this.store.getValue(KEY)).data?.files ?? [];
  }

  private async save(last: string[], files: string[]): Promise<void> {
    if (JSON.stringify(last) !== JSON.stringify(files))
      await this.store.setValue(KEY, { format: FORMAT, files });
  }
}
