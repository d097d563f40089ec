import { describe, expect, it } from 'vitest';
import type { BatchQueue } from '../../../src/emails/cluster/batch-queue.js';
import { type Batch, batchOptionsSchema, type Outcome } from '../../../src/emails/cluster/batch.js';
import { Submitter } from '../../../src/emails/cluster/submitter.js';
import { errorRecord } from '../../../src/emails/cluster/suspicion.js';
import { searchOptionsSchema } from '../../../src/emails/options.js';
import type { SiteRecord } from '../../../src/emails/result/site-record.js';
import { createLog } from '../../../src/shared/log.js';

type Turn = (batch: Batch) => Outcome;

const recordsOf = ({ tasks, options }: Batch, failure: SiteRecord['http']['failure']) =>
  tasks
    .map((task) => errorRecord(task, options))
    .map((record) => ({ ...record, http: { ...record.http, failure } }));
const sound: Turn = (batch) => ({ worker: 'sound', records: recordsOf(batch, null) });
const blind: Turn = (batch) => ({
  worker: 'blind',
  records: recordsOf(batch, 'timeout'),
  hasReachedNoHost: true,
});
const offline: Turn = () => ({ worker: 'offline', records: [], fault: 'DNS does not answer.' });

/** Submits `count` sites to the `connected` workers, who answer the batches in these turns. Gives each failure. */
async function submit(count: number, connected: string[], turns: Turn[]) {
  const outcomes: Outcome[] = [];
  const queue = {
    ids: async () => [],
    add: async (batch) => String(outcomes.push(turns.shift()!(batch)) - 1),
    stateOf: async () => 'over',
    outcome: async (id) => outcomes[Number(id)]!,
    remove: async () => true,
    workers: async () => connected,
  } satisfies Partial<BatchQueue> as unknown as BatchQueue;
  const failures: (string | null)[] = [];
  const work = {
    tasks: Array.from({ length: count }, (_, index) => ({
      site: { key: `${index}.example`, url: `http://${index}.example/` },
    })),
    size: count,
    options: searchOptionsSchema.parse({}),
    save: async ({ http }: SiteRecord) => void failures.push(http.failure),
  };
  const options = batchOptionsSchema.parse({});
  const { signal } = new AbortController();
  await new Submitter(queue, work, { options, fresh: false, log: createLog('off'), signal }).run();
  return failures;
}

describe.concurrent('a submitter', () => {
  it('outlasts any number of faults while a sound worker is connected', async () => {
    expect(await submit(1, ['offline', 'sound'], [offline, offline, offline, offline, sound])).toEqual([
      null,
    ]);
  });

  it('stops after three faults when every worker has had one', async () => {
    await expect(submit(1, ['offline'], [offline, offline, offline])).rejects.toThrow('DNS does not answer');
  });

  it('hands out again what a worker that has reached no host took for dead', async () => {
    expect(await submit(1, ['blind', 'sound'], [blind, blind, sound])).toEqual([null]);
  });

  it('takes a list for dead that no worker reaches', async () => {
    expect(await submit(30, ['blind'], [blind])).toEqual(Array(30).fill('timeout'));
  });

  it('stops when the only worker that reached hosts has left', async () => {
    await expect(submit(130, ['blind'], [sound, blind, blind, blind])).rejects.toThrow(
      'No host answers them',
    );
  });
});
