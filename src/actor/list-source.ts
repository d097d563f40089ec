import { basename } from 'node:path';
import { Actor } from 'apify';
import { z } from 'zod';
import { openTable, type Table, type TableSource } from '../emails/index.js';
import { UsageError } from '../shared/usage-error.js';
import type { Input } from './input.js';
import { linkedFile } from './linked-file.js';

const ITEMS_PER_PAGE = 500;

const forbiddenSchema = z.object({ statusCode: z.literal(403) });

/** With limited permissions a run may read the dataset in "datasetId", but has no such right to a payload's. */
function explainRefusal(error: unknown): never {
  if (!forbiddenSchema.safeParse(error).success) throw error;
  throw new Error(
    'this run may not read it. Give it as "datasetId"; in an integration, as {{resource.defaultDatasetId}}.',
  );
}

async function* datasetLines(id: string): AsyncGenerator<string> {
  // `Actor.openDataset` would make a new dataset of a mistyped name.
  const dataset = Actor.config.getStorageClient().dataset(id);
  if (!(await dataset.get().catch(explainRefusal)))
    throw new Error('there is no such dataset. Check "datasetId".');
  for (let offset = 0; ;) {
    const { items } = await dataset.listItems({ offset, limit: ITEMS_PER_PAGE });
    if (items.length === 0) return;
    offset += items.length;
    yield items.map((item) => `${JSON.stringify(item)}\n`).join('');
  }
}

function fileSource(file: string, input: Input): TableSource {
  const url = URL.parse(file.trim());
  if (url && /^https?:$/.test(url.protocol)) {
    // The name leaves out the query, which may hold a secret.
    return { stream: linkedFile(url, input), name: basename(url.pathname) || url.hostname };
  }
  if (!Actor.isAtHome()) return { path: file };
  throw new UsageError('"file": upload a file, or give a link that starts with https://');
}

function sourceOf(input: Input): TableSource {
  const { websites, file, payload } = input;
  if ([websites.length > 0, file, input.datasetId].filter(Boolean).length > 1)
    throw new UsageError('Give just one of "websites", "file" and "datasetId", and clear the others.');
  if (websites.length > 0) return { sites: websites };
  if (file) return fileSource(file, input);
  const datasetId = input.datasetId ?? payload?.resource?.defaultDatasetId;
  if (datasetId) return { stream: datasetLines(datasetId), name: `dataset ${datasetId}` };
  throw new UsageError('No list was given. Fill in "websites", "file" or "datasetId".');
}

/** The list that the input names. */
export async function openList(input: Input): Promise<{ table: Table; title: string }> {
  const source = sourceOf(input);
  const title = 'name' in source ? source.name : 'path' in source ? basename(source.path) : 'Websites';
  return { table: await openTable(source, input), title };
}
