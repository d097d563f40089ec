import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Answer, unvisited } from '../../../../src/emails/result/answer.js';

export const NONE = unvisited('not_found', 'no_address');

export function found(emails: string[], detail: Partial<Answer['emails'][number]> = {}): Answer {
  return {
    ...NONE,
    status: 'found',
    reason: null,
    pagesVisited: 2,
    emails: emails.map((email) => ({
      email,
      source: 'contact_page',
      url: 'https://alder.example/contact',
      method: 'text',
      snippet: `Write to ${emails.join(' or ')}`,
      type: 'role',
      confidence: 'high',
      reasons: [],
      ...detail,
    })),
  };
}

export const layoutOf = (columns: string[], separator = ',') => ({ columns, websiteColumn: 0, separator });

export async function* batchesOf<T>(...batches: T[][]) {
  yield* batches;
}

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'leadsieve-files-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
