import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeFileAtomically } from '../../shared/atomic-file.js';
import { removeFile } from '../../shared/busy-file.js';
import { errorCode } from '../../shared/error-code.js';
import { UsageError } from '../../shared/usage-error.js';
import { newRun } from '../store/runs.js';

const searchSchema = z.object({
  url: z.url(),
  /** The page to read next, or null once the search has been read. */
  nextUrl: z.url().nullable(),
  pagesRead: z.number(),
  /** How many results those pages held, repeats included. */
  shown: z.number(),
  /** The keys of the listings that it has shown so far. */
  found: z.array(z.string()),
  total: z.number().nullable(),
  /** Why it was not read to its end. */
  cutShort: z
    .object({ reason: z.enum(['page_limit', 'no_search', 'error']), message: z.string() })
    .nullable(),
});

const progressSchema = z.object({
  version: z.literal(1),
  run: z.object({ id: z.string(), scope: z.string() }),
  phase: z.enum(['collect', 'extract', 'done']),
  searches: z.array(searchSchema),
  collectedUrls: z.array(z.url()),
  /** Stored, or found to be removed. A listing that failed is not here, so a resumed run tries it again. */
  completedUrls: z.array(z.url()),
});

export type SearchProgress = z.output<typeof searchSchema>;
export type Progress = z.output<typeof progressSchema>;

function digest(parts: readonly string[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 12);
}

/** A scrape's progress. Each set of searches and database has a file of its own, so none inherits another's. */
export class Checkpoint {
  private saving: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly path: string,
    readonly progress: Progress,
    readonly isResumed: boolean,
  ) {}

  static async open(
    folder: string,
    urls: readonly string[],
    database: string,
    fresh: boolean,
  ): Promise<Checkpoint> {
    const scope = digest(urls.toSorted());
    const path = join(folder, `checkpoint-${digest([scope, database])}.json`);
    try {
      if (!fresh)
        return new Checkpoint(path, progressSchema.parse(JSON.parse(await readFile(path, 'utf8'))), true);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') {
        throw new UsageError(
          `The checkpoint ${path} is damaged, or from a newer leadsieve. Add --fresh to start again: stored listings are kept.`,
        );
      }
    }
    const searches = urls.map((url) => ({
      url,
      nextUrl: url,
      pagesRead: 0,
      shown: 0,
      found: [],
      total: null,
      cutShort: null,
    }));
    return new Checkpoint(
      path,
      { version: 1, run: newRun(scope), phase: 'collect', searches, collectedUrls: [], completedUrls: [] },
      false,
    );
  }

  /** Saves take turns, since they share one draft file. */
  save(): Promise<void> {
    const saved = this.saving.then(() => writeFileAtomically(this.path, JSON.stringify(this.progress)));
    this.saving = saved.catch(() => undefined);
    return saved;
  }

  async clear(): Promise<void> {
    await removeFile(this.path);
  }
}
